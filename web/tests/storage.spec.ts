// Games and settings in the browser's storage.

import { movesOf } from "./support/player";
import { databaseFiles, fillDatabase } from "./support/storage";
import { expect, test, TWO_PEOPLE } from "./support/test";

test("a reload resumes the game with its settings, and does not use the link again", async ({
  game,
  page,
}) => {
  await game.open({ variant: "halma8", seats: "human,easy", seed: "3", from: "a-friend" });
  expect(new URL(page.url()).search).toBe("?from=a-friend");
  await game.play("a4-a5");
  const { record } = await game.afterMoves(2);
  for (const label of ["Menu", "Settings", "Sounds"]) await game.press(label);
  await game.shows("Sounds: 50%");
  await game.still();

  await game.reload();
  expect((await game.afterMoves(2)).record).toBe(record);
  for (const label of ["Menu", "Settings"]) await game.press(label);
  await game.shows("Sounds: 50%");

  for (const label of ["Close", "Menu", "Title screen"]) await game.press(label);
  await game.until(({ screen }) => screen === "Title");
  await game.reload();
  await game.press("Continue");
  expect((await game.afterMoves(2)).record).toBe(record);
});

test("two tabs that play on in one game each keep their own", async ({ game: first, newTab }) => {
  await first.open(TWO_PEOPLE);
  await first.play("a4-a5");
  await first.afterMoves(1);
  const second = await newTab();
  await second.open();
  await second.press("Continue");
  await second.afterMoves(1);

  const tabs = new Map([
    [first, "h5-h4"],
    [second, "e8-d8"],
  ]);
  for (const [tab, move] of tabs) {
    await tab.page.bringToFront();
    await tab.play(move);
    await tab.afterMoves(2);
  }
  for (const [tab, move] of tabs) {
    await tab.page.bringToFront();
    await tab.reload();
    expect(movesOf(await tab.afterMoves(2))).toEqual(["a4-a5", move]);
  }
});

test("a second tab shows the points and the games of the first", async ({ game: first, newTab }) => {
  const second = await newTab();
  await second.open();
  await second.push("scores");
  await second.shows("0 points");

  await first.page.bringToFront();
  await first.open();
  await first.push("game_halma", "play", "menu", "resign");
  await first.shows("Resign?");
  await first.push("resign");
  await first.offers("rematch");
  await second.page.bringToFront();
  await second.shows("Halma, 8×8");
  await second.push("back", "games");
  await second.shows("Amber wins");
});

const BREAKAGES = {
  blocked: () => {
    const refuse = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: refuse });
  },
  full: () => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // The next piece is half the size.
      }
    }
  },
};

for (const [state, breakStorage] of Object.entries(BREAKAGES)) {
  test(`with storage ${state} there is one notice, and play goes on`, async ({ game, page }) => {
    await page.addInitScript(breakStorage);
    await page.addInitScript(fillDatabase);
    await game.open({ variant: "halma8", seats: "human,easy" });
    await game.shows(`its storage is ${state}`);
    await game.press("OK");
    await game.until(({ buttons }) => buttons.every(({ label }) => label !== "OK"));
    await game.play("a4-a5");
    await game.afterMoves(2);
    expect((await game.still()).texts.join()).not.toContain("storage");
  });
}

test("a game is saved once there is room, and the next failure is told of too", async ({ game, page }) => {
  const setFull = (refusesWrites: boolean) =>
    page.evaluate((refusesWrites) => void Object.assign(window, { refusesWrites }), refusesWrites);
  await page.addInitScript(BREAKAGES.full);
  await page.addInitScript(fillDatabase);
  await game.open(TWO_PEOPLE);
  await game.shows("its storage is full");
  await game.press("OK");
  await game.until(({ buttons }) => buttons.every(({ label }) => label !== "OK"));
  await game.play("a4-a5");
  await game.afterMoves(1);
  await setFull(false);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect.poll(async () => Object.values(await databaseFiles(page)).join()).toContain("a4-a5");
  await setFull(true);
  await game.play("h5-h4");
  await game.shows("its storage is full");
});
