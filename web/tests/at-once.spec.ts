// The title that the first response shows, and what a return visit is spared.

import { brotliCompressSync } from "node:zlib";

import type { Page } from "@playwright/test";

import type { Host } from "../tools/host";
import { Reader } from "./support/reader";
import { expect, test } from "./support/test";

/** Holds a file back until the function that this returns is called. */
function holdBack(host: Host, name: string): () => void {
  const path = host.assetPath(name);
  let release: () => void = () => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  host.overrides.set(path, (response) => void released.then(() => response.end(host.files.get(path))));
  return release;
}

function boxesOfTitle(page: Page): Promise<[string, DOMRect][]> {
  return page
    .locator("[data-control]:visible")
    .evaluateAll((buttons) =>
      buttons.map((button): [string, DOMRect] => [
        button.dataset.control ?? "",
        button.getBoundingClientRect().toJSON() as DOMRect,
      ]),
    );
}

/** The left, top, right and bottom of all that is redder than green in a part of the page. */
async function woodIn(page: Page, clip: { x: number; y: number; width: number; height: number }) {
  const file = (await page.screenshot({ clip })).toString("base64");
  return page.evaluate(async (file) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${file}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const pixels = context?.getImageData(0, 0, image.width, image.height).data ?? [];
    let [left, top, right, bottom] = [image.width, image.height, 0, 0];
    for (let at = 0; at < pixels.length; at += 4) {
      if ((pixels[at] ?? 0) < (pixels[at + 1] ?? 0) + 12) continue;
      const [x, y] = [(at / 4) % image.width, Math.floor(at / 4 / image.width)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
    }
    return [left, top, right, bottom] as const;
  }, file);
}

test.describe("in Germany", () => {
  test.use({ locale: "de-DE" });

  test("the first response alone is the title, and a tap on it is obeyed later", async ({
    game,
    page,
    host,
  }) => {
    expect(brotliCompressSync(host.files.get("index.html") ?? "").length).toBeLessThan(30_000);
    const release = holdBack(host, "game_bg");
    await game.visit();
    const reader = new Reader(page);
    await reader.audit("Halma & Sternhalma");
    for (const name of ["Halma", "Sternhalma"]) await reader.find("button", name).tap();
    await page.getByRole("switch").tap();
    await expect(page.getByRole("switch")).toBeChecked();
    release();
    await game.loaded();
    await expect(reader.find("heading", "Sternhalma")).toBeAttached();
    await game.push("back", "settings");
    await expect(page.getByRole("switch").first()).toBeChecked();
  });
});

for (const [width, height, locale] of [
  [390, 844, "en"],
  [360, 640, "de"],
  [844, 390, "ja"],
  [1280, 800, "ru"],
  [320, 480, "en"],
  [1920, 1080, "fr"],
] as const) {
  test.describe(`at ${width}×${height} in ${locale}`, () => {
    test.use({ viewport: { width, height }, locale, reducedMotion: "reduce" });

    test("nothing jumps when the game's title takes over @drawn", async ({ game, page, host }) => {
      const release = holdBack(host, "game_bg");
      await game.visit();
      await page.evaluate(() => document.fonts.ready);
      const before = await boxesOfTitle(page);
      const table = (await page.locator("#early-table svg").boundingBox()) ?? {
        x: 0,
        y: 0,
        width: 1,
        height: 1,
      };
      const wood = await woodIn(page, table);
      expect(wood[2] > wood[0] + 100, "there is a table").toBe(height > 480 || width > 480);
      release();
      await game.loaded();
      const { buttons } = await game.still();
      expect(before.map(([id]) => id).sort()).toEqual(buttons.flatMap(({ id }) => id || []).sort());
      const jumps = before.flatMap(([id, box]) => {
        const [x = NaN, y = NaN] = buttons.find((button) => button.id === id)?.centre ?? [];
        const jump = [x - box.x - box.width / 2, y - box.y - box.height / 2];
        return Math.hypot(...jump) > 5 ? [`${id} by ${jump.map(Math.round).join()}`] : [];
      });
      expect(jumps).toEqual([]);
      const after = await woodIn(page, table);
      expect(after.map((edge, side) => Math.abs(edge - (wood[side] ?? NaN)) <= 5)).toEqual([
        true,
        true,
        true,
        true,
      ]);
    });
  });
}

test("an invitation's page says at once what it is, and the host is told nothing of it", async ({
  page,
  host,
  address,
}) => {
  holdBack(host, "game_bg");
  await page.goto(`${address}#table=1.${"ab".repeat(16)}`);
  await expect(page.getByText("You are invited to a game online.")).toBeVisible();
  await new Reader(page).audit(/Halma/);
  await expect(page.locator('meta[property="og:description"]')).not.toHaveAttribute("content", /abab/);
});

test("a script that does not come can be tried again", async ({ game, page, host, errors }) => {
  host.overrides.set(host.assetPath("main"), (response) => response.writeHead(503).end());
  await game.visit();
  await new Reader(page).audit("The game could not be downloaded");
  host.overrides.clear();
  await game.retry("Try again");
  await game.offers("game_halma");
  expect(errors.splice(0)).toEqual([expect.stringContaining("503")]);
});

test("a return visit finds its boards painted", async ({ game, page }) => {
  await page.addInitScript(() => {
    const put = Reflect.get(Cache.prototype, "put");
    Cache.prototype.put = function (url, response) {
      if (typeof url === "string" && url.startsWith("pictures/")) document.body.dataset.painted = "yes";
      return put.call(this, url, response);
    };
  });
  const kept = () =>
    page.evaluate(async () => {
      const name = (await caches.keys()).find((name) => name.endsWith("pictures")) ?? "";
      return (await (await caches.open(name)).keys()).length;
    });
  await game.open({ variant: "star2", seats: "human,easy" });
  await game.afterMoves(0);
  // The cloth, and the board both coarse and sharp.
  await expect.poll(kept).toBeGreaterThanOrEqual(3);
  await expect(page.locator("body")).toHaveAttribute("data-painted");
  await game.reload();
  await game.afterMoves(0);
  await expect(page.locator("body")).not.toHaveAttribute("data-painted");
});
