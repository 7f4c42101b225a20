// The browser's language, choosing another, and fonts that come only when they are needed.

import type { Host } from "../tools/host";
import { expect, test } from "./support/test";

function fontsSent({ sent }: Host): string[] {
  const parts = sent.map(({ path }) => /NotoSans(.*)\.otf/.exec(path)?.[1] ?? "menu");
  return [...new Set(parts.filter((part) => !part.endsWith("menu")))].sort();
}

test.describe("in Austria", () => {
  test.use({ locale: "de-AT" });

  test("the page, its failures and its manifest are German", async ({ game, page, host, errors }) => {
    host.overrides.set(host.assetPath("game_bg"), (response) => response.writeHead(503).end());
    await game.visit();
    await expect(page.getByRole("alert")).toContainText("Verbindung");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(page).toHaveTitle("Halma & Sternhalma");
    const { data } = await (await game.chromium()).send("Page.getAppManifest");
    expect(JSON.parse(data ?? "")).toMatchObject({ lang: "de", name: "Halma & Sternhalma" });
    expect(errors.splice(0)).toEqual([expect.stringContaining("503")]);
  });

  test("Chinese is fetched when it is chosen, and kept for offline play", async ({
    game,
    page,
    host,
    context,
    errors,
  }) => {
    await game.open();
    await game.shows("Sternhalma");
    await game.keptForOffline();
    await game.push("settings", "language");
    await game.until(({ texts, painting }) => texts.includes("简体中文") && !painting);
    expect(fontsSent(host)).toEqual([]);

    // As a network's sign-in page would.
    const bold = [...host.files.keys()].find((path) => path.endsWith("SC-Bold-zh-Hans.otf")) ?? "";
    host.overrides.set(bold, (response) => response.end("<html>"));
    await game.push("language/zh-Hans");
    await game.shows("Verbindung");
    await game.shows("Sternhalma");
    host.overrides.clear();
    await game.until(({ texts }) => texts.includes("跳棋") && !texts.join().includes("Verbindung"));
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(page).toHaveTitle(/跳棋/);
    expect(fontsSent(host)).toEqual(["SC-Bold-zh-Hans", "SC-Regular-zh-Hans"]);

    host.close();
    await context.setOffline(true);
    await game.visit();
    await expect(page.locator("#loading h1")).toContainText("跳棋");
    await game.loaded();
    await game.shows("跳棋");
    await game.allDrawn();
    expect(errors.splice(0).filter((error) => !error.includes("ERR_INTERNET_DISCONNECTED"))).toEqual([]);
  });
});

test("a name is typed with an input method, and only its glyphs are fetched @slow", async ({
  game,
  page,
  host,
}) => {
  await game.open();
  await game.push("game_halma", "option/colour_amber/player_person");
  await game.offers("play_by_link");
  await game.push("edit_seat/A", "type_name");
  await expect(page.locator("#text")).toBeFocused();
  const chromium = await game.chromium();
  await chromium.send("Input.imeSetComposition", { text: "さくら", selectionStart: 3, selectionEnd: 3 });
  await chromium.send("Input.insertText", { text: "玥の" });
  await page.keyboard.press("Enter");
  await game.push("close", "play");
  await game.shows("玥の to move");
  await game.allDrawn();
  const [kana, han] = ["の", "玥"].map((symbol) => Math.floor(symbol.charCodeAt(0) / 64));
  expect(new Set(fontsSent(host).map((part) => part.replace(/Bold|Regular/, "")))).toEqual(
    new Set([`JP--${kana}`, `SC--${han}`]),
  );
});

test.describe("in Japan", () => {
  test.use({ locale: "ja-JP" });

  test("an update brings its own fonts before it is used @slow", async ({ game, page, host, context }) => {
    await game.open();
    await game.keptForOffline();
    const folder = /fonts-\w+/.exec(host.assetPath("fonts-"))?.[0] ?? "";
    const version = (await page.locator("html").getAttribute("data-version")) ?? "";
    for (const [path, file] of [...host.files]) {
      host.files.delete(path);
      const renew = () => String(file).replaceAll(folder, "fonts-next").replaceAll(version, "next");
      const isCode = ["index.html", "service-worker.js"].includes(path);
      if (!path.endsWith(".br"))
        host.files.set(path.replace(folder, "fonts-next"), isCode ? Buffer.from(renew()) : file);
    }
    await page.evaluate(async () => {
      const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
      await (await navigator.serviceWorker.ready).update();
      await taken;
    });

    host.close();
    await context.setOffline(true);
    await game.reload();
    await expect(page.locator("html")).toHaveAttribute("data-version", "next");
    await game.shows("ダイヤモンドゲーム");
    await game.allDrawn();
  });
});
