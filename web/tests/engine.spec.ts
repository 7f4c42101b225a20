// The computer in its Web Worker.

import type { Page } from "@playwright/test";

import { desktopMove } from "./support/cli";
import { movesOf } from "./support/player";
import { expect, test } from "./support/test";

const MATCH = { variant: "halma8", seats: "human,expert", seed: "11" };

/** The first workers run these scripts instead of the engine's. */
async function sabotageWorkers(page: Page, scripts: string[]): Promise<void> {
  await page.addInitScript((scripts) => {
    window.Worker = class extends Worker {
      constructor(url: string | URL) {
        const script = scripts.shift();
        super(script === undefined ? url : URL.createObjectURL(new Blob([script])));
      }
    };
  }, scripts);
}

for (const match of [
  { variant: "halma8", seats: "expert,normal", seed: "18446744073709551615" },
  { variant: "star3", seats: "easy,normal,expert", seed: "42" },
  { variant: "star6", seats: "1,3,4,6,7,9", seed: "5" },
]) {
  test(`${match.seats} play halma-cli's moves on ${match.variant}`, async ({ game }) => {
    await game.open(match);
    const moves = movesOf(await game.board((board) => movesOf(board).length >= 9)).slice(0, 9);
    await game.page.close();
    const levels = match.seats.split(",");
    for (const [index, move] of moves.entries()) {
      expect(move).toBe(await desktopMove(match, levels[index % levels.length] ?? "", moves.slice(0, index)));
    }
  });
}

test("undo while Expert thinks ends its worker, and the game goes on @slow", async ({ game, page }) => {
  // Holds the first question back and stops the watchdog, so that the undo comes first on any machine.
  await page.addInitScript(() => {
    let first = true;
    window.Worker = class extends Worker {
      constructor(url: string | URL) {
        super(url);
        if (!first) return;
        first = false;
        const setTimeout = window.setTimeout.bind(window);
        this.postMessage = () => (window.setTimeout = setTimeout);
        window.setTimeout = (() => 0) as unknown as typeof setTimeout;
      }
    };
  });
  await game.open(MATCH);
  await game.play("a4-a5");
  await game.board(({ thinking, settled }) => thinking && settled);
  await expect.poll(() => page.workers()).toHaveLength(1);
  await game.press("Undo");
  expect((await game.afterMoves(0)).thinking).toBe(false);
  await expect.poll(() => page.workers()).toHaveLength(0);

  await game.play("d1-e1");
  expect(movesOf(await game.afterMoves(2))).toEqual(["d1-e1", await desktopMove(MATCH, "expert", ["d1-e1"])]);
});

test("a worker that fails, or dies in silence, is replaced @slow", async ({ game, page, errors }) => {
  await sabotageWorkers(page, ["onmessage = () => close()", "onmessage = () => { throw Error('sabotage') }"]);
  await game.open(MATCH);
  await game.play("a4-a5");
  expect(movesOf(await game.afterMoves(2))).toEqual(["a4-a5", await desktopMove(MATCH, "expert", ["a4-a5"])]);
  expect(errors.splice(0).filter((error) => !error.includes("sabotage"))).toEqual([]);
});

test("workers that keep failing end in a message, not in an endless wait @slow", async ({
  game,
  page,
  errors,
}) => {
  await sabotageWorkers(page, Array<string>(9).fill("throw Error('sabotage')"));
  await game.open(MATCH);
  await game.play("a4-a5");
  await expect(page.getByRole("alert")).toContainText("The computer player failed 5 times");
  expect(errors.splice(0).filter((error) => !error.includes("sabotage"))).toEqual([]);
});
