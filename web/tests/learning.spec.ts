// Lessons, hints and the solo crossing.

import { desktopMove } from "./support/cli";
import { expect, test } from "./support/test";

test("a new player is offered the lessons once @slow", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 1100 });
  await game.open();
  await game.press("Start the lessons");
  await game.play("i5-h5");
  await game.play("h5-g6");
  await game.shows("Lesson 1 of 8 · done");
  await game.still();
  await game.reload();
  expect((await game.still()).texts).not.toContain("New here?");
  await game.press("Practise");
  await game.shows("One hole at a time · done");
  await game.press("Solo crossing: Chinese Checkers");
  await game.shows("Par 27");
});

test("a hint shows the piece, then the desktop Expert's move, and then its line @slow", async ({ game }) => {
  const match = { variant: "star2", seats: "human,easy", seed: "3" };
  await game.open(match);
  await game.press("Hint");
  await game.shows("press Hint again");
  expect((await game.board()).suggestion).toBeNull();
  await game.push("hint_move");
  const { suggestion } = await game.board(({ suggestion }) => suggestion !== null);
  const cells = (await desktopMove(match, "expert", [])).split(/[-:]/);
  expect(suggestion).toBe(`${cells[0]}-${cells.at(-1)}`);
  await game.push("show_me");
  await game.board(({ airborne }) => airborne > 0);
  await game.board((board) => board.suggestion === suggestion && board.person_to_move);
});
