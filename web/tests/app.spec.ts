// The installed app: the offer to install it, the files that it opens, and what others see of a link to it.

import { readFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import { expect, test } from "./support/test";

const RESULT = readFileSync("../tests/fixtures/v1/result-game-00000000000000b1.ron", "utf8");

/** A browser that runs tests never offers by itself. */
function allowInstalling(page: Page): Promise<void> {
  return page.evaluate(() => {
    const prompt = () => (document.body.dataset.prompted = "yes");
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
}

test("installing is offered once, on the title, to someone who has finished a game", async ({
  game,
  page,
}) => {
  const offer = page.getByRole("button", { name: "Install" });
  await game.open();
  await allowInstalling(page);
  await game.push("game_halma");
  await page.evaluate((result) => localStorage.setItem("halma/result-game-b1.ron", result), RESULT);
  await allowInstalling(page);
  await game.offers("play");
  await expect(offer).toBeHidden();
  await game.push("back");
  await expect(offer).toBeVisible();
  const refusal = page.getByRole("button", { name: "Not now" });
  expect((await refusal.boundingBox())?.y, "the answers share a line").toBe((await offer.boundingBox())?.y);
  await offer.tap();
  await expect(page.locator("body")).toHaveAttribute("data-prompted", "yes");

  await game.reload();
  await allowInstalling(page);
  await expect(offer).toBeHidden();
});

test("a record that the system hands to the app opens @slow", async ({ game, page }) => {
  await page.addInitScript(() => {
    const file = new File(['[Variant "halma8"] [Seats "human human"] 1. a4-a5'], "evening.halma");
    const setConsumer = (consume: (launch: object) => void) => consume({ files: [{ getFile: () => file }] });
    Object.defineProperty(window, "launchQueue", { value: { setConsumer } });
  });
  await game.open();
  await game.board(({ record }) => record.includes("a4-a5"));
  const { data, errors } = await (await game.chromium()).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data ?? "")).toMatchObject({
    file_handlers: [{ accept: { "application/x-halma": [".halma"] } }],
  });
});

test("a link has a title and a picture, and the site a privacy page", async ({ page, host, address }) => {
  const html = String(host.files.get("index.html"));
  expect(html).toContain('property="og:title" content="Halma &#38; Chinese Checkers"');
  const [, picture = ""] = /property="og:image" content="[^"]*?(assets\/[^"]+)"/.exec(html) ?? [];
  expect(host.files.has(picture)).toBe(true);

  await page.goto(`${address}privacy.html`);
  await page.getByRole("link", { name: "Deutsch" }).tap();
  await expect(page.getByRole("heading", { name: "Datenschutz" })).toBeInViewport();
});
