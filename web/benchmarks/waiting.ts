// Times the two things that a player waits for: the review of a 40-round game, and the daily puzzle.

import { chromium, type Page } from "@playwright/test";

import { startAt } from "../tests/support/calendar";
import { desktopMove } from "../tests/support/cli";
import { Game } from "../tests/support/game";
import { launchOptions, PHONE } from "../tools/chromium";
import { Host } from "../tools/host";

const REVIEW_LIMIT_S = 10;
const PUZZLE_LIMIT_S = 2;
const TURNS = 80;
/** A Monday, a Sunday, and the day that takes longest to make in ten years. */
const DAYS = ["2027-01-04", "2027-01-10", "2036-06-01"];

const host = new Host();
const address = await host.listen();
const browser = await chromium.launch(launchOptions);

async function onTitle(prepare?: (page: Page) => Promise<void>): Promise<Game> {
  const page = await browser.newPage(PHONE);
  await page.addInitScript("window.halmaInspector = {}");
  await prepare?.(page);
  const game = new Game(page, address, true);
  await game.visit();
  await page.locator("#curtain").waitFor({ state: "hidden", timeout: 120_000 });
  // The title's own game would keep the page awake.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await shown(page, '"idle":true');
  return game;
}

/** Waits until the game's description of its screen has `words`, and nothing is being analysed. */
async function shown(page: Page, words: string): Promise<void> {
  const isShown = (words: string) => {
    const json = window.halmaInspector?.json;
    return json?.includes(words) && !json.includes("Analysing");
  };
  await page.waitForFunction(isShown, words, { polling: 50, timeout: 120_000 });
}

async function report(what: string, limit: number, wait: () => Promise<void>): Promise<void> {
  const start = performance.now();
  await wait();
  const seconds = (performance.now() - start) / 1000;
  console.log(`${what}: ${seconds.toFixed(1)} s`);
  if (seconds > limit) {
    console.error(`That is over the limit of ${limit} s.`);
    process.exitCode = 1;
  }
}

for (const variant of ["halma8", "star2"]) {
  const [match, moves] = [{ variant, seats: "human human", seed: "1" }, [] as string[]];
  while (moves.length < TURNS) {
    const move = await desktopMove(match, "1", moves);
    if (move === "none") break;
    moves.push(move);
  }
  const record = encodeURIComponent(`[Variant "${variant}"] ${moves.join(" ")}`);
  const { page } = await onTitle();
  await report(`Review of ${moves.length} turns on ${variant}, both seats`, REVIEW_LIMIT_S, async () => {
    await page.evaluate((hash) => void (location.hash = hash), `game=${record}`);
    await shown(page, '"step_through"');
  });
  await page.close();
}

for (const day of DAYS) {
  const game = await onTitle((page) => startAt(page, `${day}T12:00:00`));
  const button = await game.offers("daily_puzzle");
  await report(`The puzzle of ${day}`, PUZZLE_LIMIT_S, async () => {
    await game.tapAt(button);
    await shown(game.page, '"person_to_move":true');
  });
  await game.page.close();
}
await browser.close();
host.close();
