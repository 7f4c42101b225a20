// Playing with fingers and with a mouse.

import { desktopMove } from "./support/cli";
import { centreOf, movesOf } from "./support/player";
import { expect, test, TWO_PEOPLE } from "./support/test";

test("a whole game against the computer is won by taps, and announced", async ({ game, page }) => {
  const match = { variant: "halma8", seats: "human,easy", seed: "7" };
  const announcements = page.locator("[aria-live]");
  await game.open(match);
  await expect(announcements).toContainText("Your move");

  let board = await game.afterMoves(0);
  while (!board.over) {
    const moves = movesOf(board);
    const mine = await desktopMove(match, "expert", moves);
    await game.play(mine);
    board = await game.board((now) => now.over || movesOf(now).length === moves.length + 2);

    const [played, reply] = movesOf(board).slice(moves.length);
    expect(played).toBe(mine);
    await expect(announcements).toContainText(`You moved ${mine.replace(/[-:]/g, " to ")}.`);
    if (!reply) break;
    expect(reply).toBe(await desktopMove(match, "easy", [...moves, mine]));
    await expect(announcements).toContainText(`Amber moved ${reply.replace(/[-:]/g, " to ")}.`);
  }

  expect(board.record).toContain('[Result "A"]');
  await expect(announcements).toContainText("You win");
  await game.press("Rematch");
  await game.afterMoves(0);
});

test("the first tap unlocks the sound, a move is heard, and silence suspends it @slow", async ({
  game,
  page,
}) => {
  // Playwright's own evaluation counts as a gesture, so the page reports through the console instead.
  const heard = new Set<string>();
  page.on("console", (message) => heard.add(message.text()));
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(options?: AudioContextOptions) {
        super(options);
        this.onstatechange = () => console.log(this.state);
        setInterval(() => {
          if (window.halmaInspector?.json?.includes('"idle":true')) console.log(`idle, ${this.state}`);
        }, 500);
      }
      override createBufferSource() {
        const source = super.createBufferSource();
        const listen = () => source.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
        queueMicrotask(() => listen() && console.log("sound"));
        return source;
      }
    };
  });
  await game.visit(TWO_PEOPLE);
  await expect.poll(() => heard).toContain("idle, suspended");
  await game.loaded();
  await game.play("a4-a5");
  await expect.poll(() => heard).toContain("running");
  await expect.poll(() => heard).toContain("sound");
  await game.afterMoves(1);
  heard.clear();
  await expect.poll(() => heard).toContain("suspended");
  heard.clear();
  await game.play("h5-h4");
  await expect.poll(() => heard).toContain("sound");
});

test("music plays on while the game sleeps @slow", async ({ game, page }) => {
  let passages = 0;
  page.on("console", (message) => (passages += Number(message.text() === "passage")));
  await page.addInitScript(() => {
    window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
      override start(when?: number) {
        if (this.buffer?.getChannelData(1).some((sample) => sample > 0.01)) console.log("passage");
        super.start(when);
      }
    };
  });
  await game.open();
  await game.press("Settings");
  expect(passages).toBe(0);
  await game.press("Music");
  await game.still();
  await expect.poll(() => passages, { timeout: 60_000 }).toBeGreaterThan(2);
  await game.still();
});

test("a link that is not a game says why, on the title screen @slow", async ({ game }) => {
  await game.open({ variant: "<b>chess</b>" });
  await game.shows("<b>chess</b>");
  expect((await game.still()).screen).toBe("Title");
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false });

  test("hovering shows the route, clicking moves, and keys undo @drawn", async ({ game, page }) => {
    await game.open(TWO_PEOPLE);
    const board = await game.afterMoves(0);
    await page.mouse.click(...centreOf(board, "a3"));
    const { marked } = await game.board(({ chosen, marked }) => chosen === "a3" && marked.length > 0);
    expect(marked.toSorted()).toEqual(["a5", "b4", "c3"]);

    await page.mouse.move(...centreOf(board, "a5"));
    expect(movesOf(await game.board(({ aim }) => aim === "a5"))).toEqual([]);
    await page.mouse.click(...centreOf(board, "a5"));
    expect(movesOf(await game.afterMoves(1))).toEqual(["a3:a5"]);

    // The game's keys must not take the focus out of it.
    await page.keyboard.press("Tab");
    await expect(page.locator("#elements :focus")).toBeAttached();
    await page.keyboard.press("Control+z");
    await game.afterMoves(0);
  });
});
