// Two browsers at an online table, on a bad network.

import { chromium, type Page } from "@playwright/test";

import { PHONE } from "../tools/chromium";
import { desktopMove } from "./support/cli";
import { skipDrawing } from "./support/drawing";
import { Game } from "./support/game";
import { movesOf } from "./support/player";
import { BadProxy } from "./support/proxy";
import { startServer } from "./support/server";
import { expect, test } from "./support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function giveName(page: Page, name: string): Promise<void> {
  const field = page.getByLabel("What is your name?");
  await field.fill(name);
  await field.press("Enter");
}

/** A headless browser never hides a page, so this does what that would: no frames until it is shown again. */
function allowHiding(): void {
  const [request, held] = [requestAnimationFrame.bind(window), [] as FrameRequestCallback[]];
  let isHidden = false;
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  window.requestAnimationFrame = (draw) => request((time) => (isHidden ? held.push(draw) : draw(time)));
  addEventListener("toggle-hidden", () => {
    isHidden = !isHidden;
    if (!isHidden) held.splice(0).forEach(request);
    document.dispatchEvent(new Event("visibilitychange"));
  });
}

test("no move is lost or doubled by a bad proxy, a reload, sleep, a cut or a restart", async ({
  page,
  errors,
  launchOptions,
}, testInfo) => {
  const database = testInfo.outputPath("server.db");
  let server = await startServer(database);
  const proxies = [new BadProxy(server.address), new BadProxy(server.address)] as const;
  const browser = await chromium.launch(launchOptions);
  try {
    const ada = new Game(page, await proxies[0].listen(), true);
    const bosAddress = await proxies[1].listen();
    const bo = new Game(await browser.newPage(PHONE), bosAddress, true);
    bo.page.on("pageerror", (error) => errors.push(String(error)));
    await bo.page.addInitScript("window.halmaInspector = {}");
    await bo.page.addInitScript(allowHiding);
    await bo.page.addInitScript(skipDrawing);

    await ada.open();
    await ada.push("play_online", "new_table/halma", "invite");
    await giveName(page, "<b>Ada");
    await ada.shows("Waiting for one more player");
    await ada.push("copy_table_link");
    await ada.shows("Link copied");
    const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
    await bo.page.goto(bosAddress + hash);
    await bo.shows("<b>Ada");
    await bo.push("take_seat");
    await giveName(bo.page, "李 Bo");

    const moves: string[] = [];
    const play = async (game: Game) => {
      await game.afterMoves(moves.length);
      moves.push(await desktopMove({ variant: "halma8", seats: "", seed: "1" }, "normal", moves));
      await game.play(moves.at(-1) ?? "");
      await game.afterMoves(moves.length);
    };
    await play(ada);
    await play(bo);

    await bo.page.evaluate(() => dispatchEvent(new Event("toggle-hidden")));
    await expect(bo.page).not.toHaveTitle(/Your move/);
    await play(ada);
    await expect(bo.page, "a hidden tab says that it is waited for").toHaveTitle(/Your move/);
    await bo.page.evaluate(() => dispatchEvent(new Event("toggle-hidden")));
    await play(bo);

    const sleeper = await bo.chromium();
    await bo.shows("Ada to move");
    proxies[1].isCut = true;
    await sleeper.send("Page.setWebLifecycleState", { state: "frozen" });
    await play(ada);
    await sleeper.send("Page.setWebLifecycleState", { state: "active" });
    await bo.page.bringToFront();
    proxies[1].isCut = false;
    await play(bo);

    await ada.afterMoves(moves.length);
    proxies[0].isCut = true;
    await play(ada);
    await ada.shows("Your move will be sent");
    await ada.reload();
    await ada.afterMoves(moves.length);
    proxies[0].isCut = false;

    await bo.afterMoves(moves.length);
    await server.stop();
    await play(bo);
    await ada.shows("cannot be reached");
    server = await startServer(database, new URL(server.address).host);
    await play(ada);

    const id = hash.split(".")[1] ?? "";
    for (const game of [bo, ada]) expect(movesOf(await game.afterMoves(moves.length))).toEqual(moves);
    const table = (await (await fetch(`${server.address}api/v1/tables/${id}`)).json()) as {
      ply: number;
      record: string;
    };
    expect(table.ply).toBe(moves.length);
    expect(table.record).toContain('[NameB "李 Bo"]');
    expect(new Set(proxies.flatMap(({ faults }) => [...faults])).size, "every fault has met a move").toBe(5);
    // While it is open, the proxy may drop another request.
    await page.close();
    expect(errors.splice(0).filter((error) => !/net::ERR_|status of 409/.test(error))).toEqual([]);
  } finally {
    await browser.close();
    proxies.forEach((proxy) => proxy.close());
    await server.stop();
  }
});

test("a site with no server says so, and offers the game by link @slow", async ({ game, errors }) => {
  await game.open();
  await game.push("play_online");
  await game.shows("has no server for online play");
  await game.push("by_link/halma", "play");
  await game.play("a4-a5");
  await game.offers("copy_move");
  expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
});
