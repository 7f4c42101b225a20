// A Rush, whose puzzles are made in the worker.

import type { Player } from "./support/player";
import { expect, test } from "./support/test";

const HALMA_TARGET = ["e8", "f8", "g8", "h8", "f7", "g7", "h7", "g6", "h6", "h5"];
const STAR_TARGET = ["a1", "b1", "b2", "c1", "c2", "c3", "d1", "d2", "d3", "d4"];

/** Solves a puzzle of one move: the piece that is outside goes to the cell that is free. */
async function solve(game: Player): Promise<void> {
  const { record, resting } = await game.until(({ board, idle }) => idle && board?.person_to_move && board);
  const target = record.includes("halma8") ? HALMA_TARGET : STAR_TARGET;
  const pieces = resting.map(([, cell]) => cell);
  const ends = [pieces.find((cell) => !target.includes(cell)), target.find((cell) => !pieces.includes(cell))];
  await game.play(ends.join("-"));
  await game.board((next) => next.record !== record && next.person_to_move);
}

async function secondsLeft(game: Player): Promise<number> {
  const clock = await game.until(({ texts }) => texts.find((text) => /^\d:\d\d$/.test(text)));
  return 60 * Number(clock.slice(0, 1)) + Number(clock.slice(2));
}

test("a Rush counts down by itself, and waits through a reload with its score", async ({ game, page }) => {
  await page.setViewportSize({ width: 600, height: 1100 });
  await game.open();
  await game.push("practise", "puzzles", "rush_start");
  await game.shows("The clock starts when you move.");
  await solve(game);
  await solve(game);
  const before = await secondsLeft(game);
  await expect.poll(() => secondsLeft(game)).toBeLessThan(before - 1);

  await game.reload();
  await game.shows("Paused");
  expect(await secondsLeft(game)).toBeLessThan(before);
  await game.push("continue_game");
  await solve(game);
  await page.goBack();
  await game.shows("Best: 3");
});
