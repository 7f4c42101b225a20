// Safari clears a site's storage after a week, so the page leads its players to safety. Chromium stands in for it.

import { readFile } from "node:fs/promises";

import type { Page } from "@playwright/test";

import { PHONE } from "../tools/chromium";
import { skipDrawing } from "./support/drawing";
import { Game } from "./support/game";
import { finishedGames, storeLocally } from "./support/storage";
import { expect, test, TWO_PEOPLE } from "./support/test";

const WARNING = "Safari deletes your games if you stay away for a week.";

/** `standalone` is missing before Safari 17 on a Mac. */
function beSafari(page: Page, facts: { standalone?: boolean; maxTouchPoints: number }, isKept = false) {
  return page.addInitScript(
    ([facts, isKept]) => {
      for (const [name, value] of Object.entries({ ...facts, vendor: "Apple Computer, Inc." })) {
        Object.defineProperty(navigator, name, { value });
      }
      navigator.storage.persist = navigator.storage.persisted = () => Promise.resolve(isKept);
      window.halmaInspector ??= {};
    },
    [facts, isKept] as const,
  );
}

test("on an iPhone, a game goes by a backup into the installed app @slow", async ({
  game,
  page,
  browser,
  address,
}) => {
  await beSafari(page, { standalone: false, maxTouchPoints: 5 });
  await game.open();
  await expect(page.locator("#offer"), "there is nothing to lose yet").toBeHidden();
  await game.open(TWO_PEOPLE);
  await game.play("a4-a5");
  const { record } = await game.afterMoves(1);
  await expect(page.locator("#offer")).toBeHidden();
  await game.push("menu", "title_screen");
  await expect(page.getByText(WARNING)).toBeVisible();
  await page.getByRole("button", { name: "Keep them safe" }).tap();
  await expect(page.getByRole("listitem")).toContainText(["Save a backup", "Add to Home Screen", "Open the"]);
  const saving = page.getByRole("button", { name: "Save a backup" }).tap();
  const [download] = await Promise.all([page.waitForEvent("download"), saving]);
  const buffer = await readFile(await download.path());
  await page.close();

  const app = new Game(await (await browser.newContext(PHONE)).newPage(), address, true);
  await app.page.addInitScript(skipDrawing);
  await beSafari(app.page, { standalone: true, maxTouchPoints: 5 });
  await app.open();
  const choosing = app.page.getByRole("button", { name: "Restore" }).tap();
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), choosing]);
  await chooser.setFiles({ name: download.suggestedFilename(), mimeType: "text/plain", buffer });
  await app.shows("Games added: 1.");
  await app.reload();
  await expect(app.page.locator("#offer")).toBeHidden();
  await app.push("continue_game");
  expect((await app.board()).record).toBe(record);
  await app.page.close();
});

test("on a Mac, the ending offers the Dock, and a refusal holds for a day @slow", async ({ game, page }) => {
  await beSafari(page, { standalone: false, maxTouchPoints: 0 });
  await game.open(TWO_PEOPLE);
  await game.push("menu", "resign");
  await game.shows("Resign for Blue?");
  await game.push("resign");
  await page.getByRole("button", { name: "Keep them safe" }).tap();
  await expect(page.getByRole("listitem")).toContainText(["Save a backup", "Add to Dock", "Open the"]);
  await page.getByRole("button", { name: "Close" }).tap();
  await game.push("title_screen");
  await game.offers("games");
  await expect(page.locator("#offer")).toBeHidden();

  await page.evaluate(() => localStorage.setItem("halma-keep-offered", String(Date.now() - 25 * 3_600_000)));
  await game.reload();
  await expect(page.getByText(WARNING)).toBeVisible();
});

test("an older Safari is offered the backup alone, and one that keeps the storage nothing @slow", async ({
  game,
  page,
  address,
  newTab,
}) => {
  await page.goto(`${address}privacy.html`);
  await storeLocally(page, finishedGames(1));
  const kept = await newTab();
  await beSafari(kept.page, { maxTouchPoints: 0 }, true);
  await kept.open();
  await kept.offers("games");
  await expect(kept.page.locator("#offer")).toBeHidden();
  await kept.page.close();

  await beSafari(page, { maxTouchPoints: 0 });
  await game.open();
  await page.getByRole("button", { name: "Keep them safe" }).tap();
  await expect(page.getByRole("listitem")).toHaveText([/Save a backup/]);
});
