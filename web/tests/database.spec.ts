// Games and results on their way into the browser's database, and out of it.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";

import { movesOf } from "./support/player";
import { databaseFiles, fillDatabase, finishedGames, localGames, storeLocally } from "./support/storage";
import { expect, test, TWO_PEOPLE } from "./support/test";

const RELEASED = ["game-00000000000000a1", "result-game-00000000000000b1"].map((name): [string, string] => [
  name,
  readFileSync(`../tests/fixtures/v1/${name}.ron`, "utf8"),
]);

test("games leave localStorage only once the database has them", async ({ game, page, address, newTab }) => {
  await page.goto(`${address}privacy.html`);
  await storeLocally(page, RELEASED);
  await page.addInitScript(fillDatabase);
  await game.open();
  await game.offers("continue_game");
  expect(await localGames(page)).toHaveLength(2);
  expect(await databaseFiles(page)).toEqual({});
  await page.close();

  const later = await newTab();
  await later.open();
  expect(await localGames(later.page)).toEqual([]);
  const files = Object.fromEntries(RELEASED.map(([name, text]) => [`${name}.ron`, text]));
  expect(await databaseFiles(later.page)).toEqual(files);
  await later.push("scores");
  await later.shows("10 points");
  await later.push("back", "continue_game");
  expect(movesOf(await later.board())).toEqual(["o1:m5", "c1:e5"]);
});

test("a move that the database has not yet taken outlives its tab", async ({ game, page, newTab }) => {
  await game.open(TWO_PEOPLE);
  await game.play("a4-a5");
  await game.afterMoves(1);
  await expect.poll(() => localGames(page)).toEqual([]);
  // A transaction that never ends holds up every later one.
  await page.evaluate(async () => {
    const opening = indexedDB.open("halma");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction("files", "readwrite").objectStore("files");
    await new Promise<void>((begun) => {
      const relay = {
        handleEvent() {
          begun();
          store.get("").addEventListener("success", relay);
        },
      };
      relay.handleEvent();
    });
  });
  await game.play("h5-h4");
  await game.board((board) => movesOf(board).length === 2);
  await page.close();

  const next = await newTab();
  await next.open();
  await next.push("continue_game");
  expect(movesOf(await next.board())).toEqual(["a4-a5", "h5-h4"]);
  expect(Object.values(await databaseFiles(next.page))).toEqual([expect.stringContaining("h5-h4")]);
});

test("a tab that has slept through another's moves overwrites none", async ({ game, page, newTab }) => {
  await page.addInitScript(() => {
    for (const event of ["storage", "focus", "visibilitychange"]) {
      addEventListener(event, (news) => news.stopImmediatePropagation(), true);
    }
    BroadcastChannel.prototype.addEventListener = () => undefined;
  });
  await game.open(TWO_PEOPLE);
  await game.play("a4-a5");
  await game.afterMoves(1);
  const other = await newTab();
  await other.open();
  await other.push("continue_game");
  await other.play("e8-d8");
  await other.afterMoves(2);
  await expect.poll(() => localGames(other.page)).toEqual([]);
  await other.page.close();

  await game.play("h5-h4");
  await game.afterMoves(2);
  const replies = async () =>
    Object.values(await databaseFiles(page)).map((text) => /a4-a5 ([\w-]+)/.exec(text)?.[1]);
  await expect.poll(async () => (await replies()).sort()).toEqual(["e8-d8", "h5-h4"]);
});

test("two tabs agree while the database refuses every write", async ({ game, page, newTab }) => {
  await page.context().addInitScript(fillDatabase);
  await game.open(TWO_PEOPLE);
  await game.play("a4-a5");
  await game.afterMoves(1);
  const other = await newTab();
  await other.open();
  await other.push("continue_game");
  await other.play("e8-d8");
  await other.afterMoves(2);
  await other.page.close();

  await game.reload();
  expect(movesOf(await game.afterMoves(2))).toEqual(["a4-a5", "e8-d8"]);
});

test("a stale copy in localStorage does not replace a later one", async ({ game, page }) => {
  await game.open(TWO_PEOPLE);
  await game.afterMoves(0);
  await expect.poll(() => localGames(page)).toEqual([]);
  const [name = "", stale = ""] = Object.entries(await databaseFiles(page)).flat();
  await game.play("a4-a5");
  await game.afterMoves(1);
  await expect.poll(() => localGames(page)).toEqual([]);
  await storeLocally(page, [[name.replace(".ron", ""), stale]]);
  await game.reload();
  await game.afterMoves(1);
  expect(await localGames(page)).toEqual([]);
});

test("older games that were loading when the page was left are there after Back", async ({
  game,
  page,
  address,
}) => {
  await page.setViewportSize({ width: 420, height: 1500 });
  await page.goto(`${address}privacy.html`);
  await storeLocally(page, finishedGames(230));
  await game.open();
  // Chromium freezes no page under Playwright, so this sends a freeze's events during the first read of older games.
  await page.addInitScript(() => {
    const getAll = Reflect.get(IDBObjectStore.prototype, "getAll");
    const send = (type: string) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
    IDBObjectStore.prototype.getAll = function (...query) {
      IDBObjectStore.prototype.getAll = getAll;
      queueMicrotask(() => send("pagehide"));
      setTimeout(send, 100, "pageshow");
      return getAll.apply(this, query);
    };
  });
  await game.reload();
  await game.push("games");
  await game.shows("Page 1 of 23");
});

test("the oldest of many games is listed and backed up, and a damaged one is owned up to", async ({
  game,
  page,
  address,
}) => {
  await page.setViewportSize({ width: 420, height: 1500 });
  await page.goto(`${address}privacy.html`);
  await storeLocally(page, finishedGames(700));
  await game.open();
  await game.reload();
  await game.push("games");
  await game.shows("Page 1 of 70");
  await game.push("find_by_name");
  await page.getByRole("textbox").fill("player 0");
  await page.getByRole("button", { name: "OK" }).tap();
  await game.offers("open/game-0");

  await storeLocally(page, [["game-cut", "(version: 1, rec"]]);
  await game.push("back", "settings");
  const [download] = await Promise.all([page.waitForEvent("download"), game.push("back_up")]);
  await game.shows("The backup is not complete. Files that could not be read: 1.");
  expect(download.suggestedFilename()).toMatch(/^[\d-]+-incomplete\.halma-backup$/);
  expect((await readFile(await download.path(), "utf8")).match(/"game-\d+":/g)).toHaveLength(700);
});
