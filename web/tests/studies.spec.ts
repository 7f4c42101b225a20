// A study through a reload and a link.

import { movesOf } from "./support/player";
import { expect, test } from "./support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a variation survives a reload, and its link opens at its move", async ({
  game,
  page,
  address,
  newTab,
}) => {
  const record = `[Variant "halma8"] [Seats "human easy"] b3-c4 g6-f5`;
  const variation = ["b3-c4", "h5-h4"];
  await page.goto(`${address}#game=${encodeURIComponent(record)}`);
  await game.push("step_through", "step_on");
  await game.play("h5-h4");
  await game.shows("Variation");
  await game.afterMoves(2);

  await game.reload();
  await game.shows("Variation");
  expect(movesOf(await game.afterMoves(2))).toEqual(variation);
  await game.push("menu", "copy_link");
  await game.shows("Link copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.close();

  const friend = await newTab();
  await friend.page.goto(link);
  await friend.shows("Variation");
  expect(movesOf(await friend.afterMoves(2))).toEqual(variation);
  await friend.push("to_game_in_full");
  await friend.shows("turn 1 of 2");
});

test("typing adds to a comment, and does not replace it", async ({ game, page, address }) => {
  const record = `[Variant "halma8"] b3-c4 {Solid} g6-f5`;
  await page.goto(`${address}#game=${encodeURIComponent(record)}`);
  await game.push("step_on", "notes", "comment");
  await expect(page.locator("#text")).toBeFocused();
  await page.keyboard.type(", too");
  await expect(page.locator("#text")).toHaveValue("Solid, too");
});
