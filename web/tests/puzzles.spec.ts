// The daily puzzle, made in the worker.

import { startAt } from "./support/calendar";
import { desktopPuzzle } from "./support/cli";
import { expect, test } from "./support/test";

// At this instant it is Monday in Auckland, and still Sunday by the world's clock.
const INSTANT = "2027-01-03T20:00:00Z";
test.use({ timezoneId: "Pacific/Auckland", permissions: ["clipboard-read", "clipboard-write"] });

test("the daily puzzle is halma-cli's for the local day, and its line gives nothing away @slow", async ({
  game,
  page,
}) => {
  const puzzle = desktopPuzzle("2027-01-04");
  await startAt(page, INSTANT);
  await game.open();
  await game.press("Daily puzzle");
  expect((await game.board()).position).toBe(puzzle.position);
  await game.reload();
  await game.shows("4 Jan 2027");
  for (const [made, move] of puzzle.solution.entries()) {
    await game.play(move);
    await game.afterMoves(made + 1);
  }
  await game.shows("Your streak is 1 day.");
  await game.press("Share");
  await game.shows("Your result is copied.");
  const line = await page.evaluate(() => navigator.clipboard.readText());
  expect(line).toBe(`Halma daily puzzle, 4 Jan 2027: solved on try 1. ★★★ ${page.url()}`);
  await page.goBack();
  await game.offers("solved_today");
});

test("a puzzle that is loaded again after midnight has its moves, and keeps the streak", async ({
  game,
  page,
  newTab,
}) => {
  const [first = "", ...others] = desktopPuzzle("2027-01-04").solution;
  // Five minutes to midnight in Auckland.
  await startAt(page, "2027-01-04T10:55:00Z");
  await game.open();
  await game.press("Daily puzzle");
  await game.play(first);
  const { position } = await game.afterMoves(1);

  const tab = await newTab();
  await startAt(tab.page, "2027-01-04T11:03:00Z");
  await tab.open();
  await tab.press("Daily puzzle");
  await tab.push("finish_yesterday");
  expect((await tab.afterMoves(1)).position).toBe(position);
  await page.close();
  await tab.reload();
  expect((await tab.afterMoves(1)).position).toBe(position);
  for (const [made, move] of others.entries()) {
    await tab.play(move);
    await tab.afterMoves(made + 2);
  }
  await tab.shows("Your streak is 1 day.");
  await tab.reload();
  await tab.shows("Your streak is 1 day.");
});
