// Setting up a position: the clipboard, a reload, and a link to it.

import type { Game } from "./support/game";
import { centreOf } from "./support/player";
import { expect, test } from "./support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const PASTED = "4BBBB/5BBB/6BB/3B4/A2A4/AA6/1AA5/AAAA4 B 7";
const EDITED = "4BBBB/5BBB/6BB/3B4/A7/AA6/1AA5/AAAA4 B 7";

test("a position is pasted, edited, kept through a reload, copied and sent", async ({
  game,
  page,
  address,
  newTab,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "share"));
  await page.goto(`${address}#game=${encodeURIComponent('[Variant "star2"] o1:m5')}`);
  await game.push("step_through", "menu", "set_up_position");
  await game.offers("eraser");
  await page.evaluate((text) => navigator.clipboard.writeText(text), `[Position "${PASTED.toLowerCase()}"]`);
  await game.push("menu", "paste_position");
  await game.board(({ position }) => position === PASTED);

  await game.push("eraser");
  await game.still();
  await game.tapAt(centreOf(await game.board(), "d4"));
  await game.board(({ position }) => position === EDITED);
  await game.reload();
  await game.board(({ position }) => position === EDITED);

  await game.push("menu", "copy_position");
  await game.shows("The position is copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(EDITED);
  await game.push("menu", "send_link");
  await game.shows("Link copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.close();

  const friend = await newTab();
  await friend.page.goto(link);
  await friend.board(({ position }) => position === EDITED);
});

test("a reloaded tab keeps its own position, whatever another has set up", async ({
  game,
  address,
  newTab,
}) => {
  const setUp = async (tab: Game, moves: string) => {
    await tab.page.goto(`${address}#game=${encodeURIComponent(`[Variant "halma8"] ${moves}`)}`);
    await tab.push("step_through", "step_on", "menu", "set_up_position");
    await tab.offers("eraser");
    return (await tab.board()).position;
  };
  const own = await setUp(game, "b3-c4");
  expect(await setUp(await newTab(), "a4-a5")).not.toBe(own);
  await game.page.bringToFront();
  await game.reload();
  await game.offers("eraser");
  await game.still();
  expect((await game.board()).position).toBe(own);
});
