// A short game in Firefox and in WebKit.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

import { desktopMove } from "./support/cli";
import { movesOf } from "./support/player";
import { SITE, startServer } from "./support/server";
import { BROWSERS, OtherBrowser } from "./support/webdriver";

const MATCH = { variant: "halma8", seats: "human,normal", seed: "11" };

/** WebDriver has no script that runs before the page's own. */
function copyWithInspector(folder: string): string {
  cpSync(SITE, folder, { recursive: true });
  const page = readFileSync(`${folder}/index.html`, "utf8");
  writeFileSync(`${folder}/index.html`, page.replace("<body>", "<body><script>halmaInspector = {}</script>"));
  rmSync(`${folder}/index.html.br`, { force: true });
  return folder;
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} plays the computer, resumes after a reload or a link, and moves at an online table`, async () => {
    const path = (name: string) => test.info().outputPath(name);
    const server = await startServer(path("server.db"), undefined, copyWithInspector(path("site")));
    const api = async <T>(route: string, body?: object): Promise<T> => {
      const post = {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(body),
      };
      return (await fetch(`${server.address}api/v1/${route}`, body && post)).json() as T;
    };
    let game: OtherBrowser | undefined;
    try {
      game = await OtherBrowser.start(browser);
      await game.load(`${server.address}?${new URLSearchParams(MATCH).toString()}`);
      await game.play("a4-a5");
      const board = await game.afterMoves(2);
      expect(movesOf(board)).toEqual(["a4-a5", await desktopMove(MATCH, "normal", ["a4-a5"])]);
      await game.load();
      expect((await game.afterMoves(2)).record).toBe(board.record);

      // The page that is left stays frozen for Back. The second time, it is busy with the database.
      for (const [index, script] of ["", `setInterval(() => dispatchEvent(new Event("focus")))`].entries()) {
        await game.driver.executeScript(script);
        await game.load(`${server.address}index.html?visit=${index}`);
        expect((await game.still()).board?.record).toBe(board.record);
      }

      const { id } = await api<{ id: string }>("tables", { variant: "halma8", seats: ["human", "easy"] });
      await game.load(`${server.address}index.html#table=1.${id}`);
      await game.push("take_seat");
      await game.answer("Ada 李");
      await game.afterMoves(0);
      await game.play("d1-e1");
      const moves = movesOf(await game.afterMoves(2));
      await game.allDrawn();
      const { record } = await api<{ record: string }>(`tables/${id}`);
      expect(record).toContain(`d1-e1 ${moves[1]}`);
      expect(record).toContain("Ada 李");
      writeFileSync(path(`${name}.png`), await game.driver.takeScreenshot(), "base64");
    } finally {
      await game?.close();
      await server.stop();
    }
  });
}
