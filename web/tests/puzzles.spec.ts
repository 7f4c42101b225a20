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
  expect(line).toBe(`Halma daily puzzle, 4 Jan 2027: home in par on try 1. ${page.url()}`);
  await page.goBack();
  await game.offers("solved_today");
});
