// The browser's Back, Forward and reload.

import { type Game } from "./support/game";
import { movesOf } from "./support/player";
import { expect, test, TWO_PEOPLE } from "./support/test";

const LINKED = `[Variant "halma8"] [Seats "human human"] b3-c4 g6-f5 c4-c5 f7-e6`;

/** Below this, the canvas is cut off and shrinks no further. */
const LEAST_WIDTH = 180;

async function travel(game: Game, steps: number): Promise<void> {
  await game.still();
  await game.page.evaluate((steps) => void setTimeout(() => history.go(steps)), steps);
}

test("Back closes the top thing, Forward opens it again, and only the title is left @slow", async ({
  game,
  page,
  address,
}) => {
  await page.goto("about:blank");
  await page.setViewportSize({ width: 390, height: 1500 });
  await game.open();
  await game.push("game_halma", "play", "menu", "settings", "keys");
  await game.offers("close");
  for (const uncovered of ["volume", "menu", "game_halma"]) {
    await travel(game, -1);
    await game.offers(uncovered);
  }
  for (const reopened of ["menu", "volume"]) {
    await travel(game, 1);
    await game.offers(reopened);
  }
  await game.push("close", "menu", "how_to_play");
  await game.shows("The goal");
  await travel(game, -2);
  await game.offers("game_halma");
  expect(page.url()).toContain(address);
  await travel(game, -1);
  await page.waitForURL("about:blank");
});

test("Back puts a chosen piece down, and then still leads to the title", async ({ game }) => {
  await game.open(TWO_PEOPLE);
  await game.play("b3-a3");
  await game.board(({ chosen }) => chosen === "a3");
  await travel(game, -1);
  await game.board(({ chosen }) => chosen === null);
  await travel(game, -1);
  await game.offers("game_halma");
});

test("a reload in a review returns to that turn, and Back and Forward still work @slow", async ({
  game,
  page,
  address,
}) => {
  await page.goto(`${address}#game=${encodeURIComponent(LINKED)}`);
  await game.push("step_through", "step_on");
  await game.shows("turn 1 of 4");
  await game.reload();
  await game.shows("turn 1 of 4");
  await travel(game, -1);
  await game.offers("game_halma");
  await game.reload();
  await travel(game, 1);
  await game.shows("turn 1 of 4");
});

test("a link pasted over an open game is reviewed, and one that was cut short says so @slow", async ({
  game,
  page,
}) => {
  await game.open(TWO_PEOPLE);
  await game.play("a4-a5");
  await game.afterMoves(1);
  const paste = (record: string) =>
    page.evaluate((hash) => void (location.hash = hash), encodeURIComponent(`game=${record}`));
  await paste(LINKED.slice(0, -2));
  await game.shows("This link was cut short");
  await game.push("ok");
  await game.still();
  await paste(LINKED);
  await game.offers("step_through");
  await travel(game, -1);
  await game.offers("step_on");
  await game.shows("turn 0 of 4");
  await travel(game, -1);
  await game.shows("Amber to move");
});

test("a link that the browser will not copy is shown, and a reload loses no move @slow", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await game.open(TWO_PEOPLE);
  await game.play("a4-a5");
  await game.push("menu", "copy_link");
  const field = page.getByRole("dialog").getByRole("textbox");
  await expect(field).toHaveValue(/#game=1\.[\w-]+\.\w{8}$/);
  const link = await field.inputValue();
  await page.getByRole("button", { name: "Close" }).tap();
  await game.play("h5-h4");
  await game.afterMoves(2);
  await game.reload();
  expect((await game.afterMoves(2)).person_to_move).toBe(true);
  await page.goto(link);
  await game.push("step_through", "step_on");
  await game.shows("turn 1 of 1");
  expect(movesOf(await game.afterMoves(1))).toEqual(["a4-a5"]);
});

test("a window that shrinks to nothing comes back @slow", async ({ game, page }) => {
  await game.open();
  for (const [screen, buttonWidth] of [
    ["game_halma", 366],
    ["play", 358],
  ] as const) {
    for (const [width, height] of [
      [150, 600],
      [1, 1],
      [390, 844],
    ] as const) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(async () => (await page.locator("canvas").boundingBox())?.width)
        .toBe(Math.max(width, LEAST_WIDTH));
      await game.still();
    }
    await game.until(({ buttons }) =>
      buttons.some(({ id, size }) => id === screen && size[0] === buttonWidth),
    );
    await game.push(screen);
  }
  await game.afterMoves(0);
});
