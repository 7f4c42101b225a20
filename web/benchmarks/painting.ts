// How soon the board is playable and sharp, what painting costs the page's thread, and the frame rate.
// Arguments name the folders of other builds, which take turns with this one.

import { type Browser, chromium, type Page } from "@playwright/test";

import { Game } from "../tests/support/game";
import { type Point } from "../tests/support/player";
import { launchOptions } from "../tools/chromium";
import { compare } from "./compare";
import { LONG_MS, tasksBeside, trace } from "./trace";

const DESK = { viewport: { width: 1280, height: 800 }, hasTouch: true };
const WATCHED_MS = 12_000;

/** Leaves a mark for each frame, named for whether pictures were being painted. */
function markFrames(): void {
  let inspector = {};
  Object.defineProperty(window, "halmaInspector", {
    // Not an arrow, which tsx would wrap in a helper that the page lacks.
    get() {
      return inspector;
    },
    set(value: { json: string }) {
      inspector = value;
      const isUp = document.querySelector("#curtain.raised") !== null;
      performance.mark("frame", { detail: { isUp, isPainting: value.json.includes('"painting":true') } });
    },
  });
}

const frames = (page: Page) =>
  page.evaluate(() =>
    (performance.getEntriesByName("frame") as PerformanceMark[]).map(({ startTime, detail }) => ({
      at: startTime,
      ...(detail as { isUp: boolean; isPainting: boolean }),
    })),
  );

async function open(browser: Browser, address: string, seats: string): Promise<Game> {
  const page = await browser.newPage({ ...DESK, serviceWorkers: "block" });
  await page.addInitScript(markFrames);
  const game = new Game(page, address, true);
  await game.visit({ variant: "star6", seats: `${seats},normal,normal,normal,normal,normal`, seed: 1 });
  await page.locator("#curtain.raised").waitFor({ state: "attached", timeout: 120_000 });
  return game;
}

async function still({ page }: Game): Promise<void> {
  await page.waitForFunction(() => window.halmaInspector?.json?.includes('"asleep":true'), null, {
    polling: 500,
  });
}

async function longestTask(browser: Browser, game: Game, work: () => Promise<void>): Promise<number> {
  const events = await trace(browser, game.page, async () => {
    await work();
    // Until it has woken, the game still says that it is asleep.
    await game.page.waitForTimeout(1000);
    await still(game);
  });
  const tasks = tasksBeside(
    events.find(({ name }) => name === "frame"),
    events,
  );
  return Math.max(...tasks.map(({ tdur = 0 }) => tdur / 1000));
}

async function measure(browser: Browser, address: string): Promise<Record<string, number>> {
  const game = await open(browser, address, "human");
  await still(game);
  const start = await frames(game.page);
  const playable = start.find(({ isUp }) => isUp)?.at ?? NaN;
  const sharp = start.find(({ isUp, isPainting }) => isUp && !isPainting)?.at ?? NaN;
  const pinching = await longestTask(browser, game, async () => {
    const fingers = (gap: number): Point[] => [
      [450 - gap, 420],
      [450 + gap, 420],
    ];
    await game.swipe(...[40, 55, 70, 85, 100, 120].map(fingers));
  });
  const resizing = await longestTask(browser, game, async () => {
    for (const height of [760, 700, 640, 720, 800]) {
      await game.page.setViewportSize({ width: 1.6 * height, height });
      // Changes between two frames would count as one.
      await game.page.waitForTimeout(300);
    }
  });
  await game.page.close();

  const { page } = await open(browser, address, "normal");
  await page.waitForTimeout(4000 + WATCHED_MS);
  const all = await frames(page);
  const watched = all.filter(({ at }) => at > (all.at(-1)?.at ?? 0) - WATCHED_MS);
  await page.close();
  return {
    "playable, ms": playable,
    "then sharp, ms": sharp - playable,
    "task in a pinch, ms": pinching,
    "task in a resize, ms": resizing,
    "frames a second": (1000 * watched.length) / WATCHED_MS,
  };
}

const browser = await chromium.launch(launchOptions);
const own = await compare((address) => measure(browser, address));
await browser.close();
if (Object.entries(own).some(([key, ms]) => key.startsWith("task") && ms > LONG_MS)) {
  console.error(`A task needed more than ${LONG_MS} ms of CPU.`);
  process.exitCode = 1;
}
