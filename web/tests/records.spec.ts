// Records as downloads, uploads and links, and their review.

import { readFile } from "node:fs/promises";

import { movesOf } from "./support/player";
import { expect, test, TWO_PEOPLE } from "./support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a downloaded game is uploaded again, and a bad file changes nothing", async ({ game, page }) => {
  await game.open(TWO_PEOPLE);
  await game.play("a4-a5");
  const { record } = await game.afterMoves(1);
  await game.press("Menu");
  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Save as a file")]);
  expect(download.suggestedFilename()).toMatch(/^halma8-\d+\.halma$/);
  expect(await readFile(await download.path(), "utf8")).toBe(record);
  await expect(page.locator("[aria-live]")).toContainText(`Saved as ${download.suggestedFilename()}.`);

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], "<i>bad.halma"));
      return dropped;
    },
    record.replace("a4-a5", "a4-a7"),
  );
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await game.shows("<i>bad.halma cannot be opened: line");
  await game.press("OK");
  expect((await game.board()).record).toBe(record);

  for (const label of ["Menu", "Title screen", "Games"]) await game.press(label);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.press("Open a file")]);
  const untidy = `\ufeff${record} h5–h4`.replaceAll("\n", "\r\n");
  await chooser.setFiles({
    name: "game.halma",
    mimeType: "text/plain",
    buffer: Buffer.from(untidy, "utf16le"),
  });
  expect(movesOf(await game.afterMoves(2))).toEqual(["a4-a5", "h5-h4"]);

  const bytes = [...(await readFile("../crates/rules/tests/fixtures/names-1252.halma"))];
  const fromWindows = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "names.halma"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("canvas", "drop", { dataTransfer: fromWindows });
  await game.board(({ record }) => ["Zoë", "Jürgen", "très bien"].every((words) => record.includes(words)));

  const tooLarge = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(2 ** 20 + 1)], "film.halma"));
    return transfer;
  });
  await page.dispatchEvent("canvas", "drop", { dataTransfer: tooLarge });
  await game.shows("film.halma cannot be opened: the file is over 1 MiB");
});

test("a link opens in review, is analysed in the worker, and can be played on @slow", async ({
  game,
  page,
  address,
  newTab,
}) => {
  // The first seat steps out and then back, which loses time.
  const opening = ["b3-c4", "g6-f5", "c4-c3", "f7-e6"];
  await page.goto(
    `${address}index.html#game=${encodeURIComponent(`[Variant "halma8"] [Seats "human easy"] ${opening.join(" ")}`)}`,
  );
  await game.push("step_through");
  await game.shows("turn 0 of 4");
  await game.press("Menu");
  await game.press("Share for review");
  await game.shows("Link copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.split("#")[0], "the installed app's page is not named").toBe(address);
  await page.close();

  const friend = await newTab();
  await friend.page.goto(link);
  await friend.shows("Moves that Blue lost");
  await friend.offers("retry_mistakes");
  await friend.push("step_through");
  await friend.press("Turns");
  await friend.shows("golden");
  await friend.board(({ suggestion }) => suggestion !== null);
  await friend.press("Try it from here");
  await friend.shows("Unranked");
  expect(movesOf(await friend.board(({ person_to_move }) => person_to_move))).toEqual(opening.slice(0, 2));
  expect(friend.page.url()).toBe(address);
});
