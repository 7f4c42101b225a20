// Share as a picture, whose encoders are no part of the first load.

import { readFile } from "node:fs/promises";

import type { Page } from "@playwright/test";

import type { Host } from "../tools/host";
import type { Game } from "./support/game";
import { expect, test, TWO_PEOPLE } from "./support/test";

function encodersSent(host: Host): string[] {
  return host.sent.map(({ path }) => path).filter((path) => path.includes("encoders"));
}

async function openAfterAMove(game: Game): Promise<void> {
  await game.open(TWO_PEOPLE);
  await game.play("a4-a5");
  await game.afterMoves(1);
}

/** Saves the picture once it is ready. The browser must be able to decode it. */
async function save(game: Game, page: Page) {
  await game.shows("Your picture is ready.");
  const [download] = await Promise.all([page.waitForEvent("download"), game.push("save_as_file")]);
  const [name, file] = [download.suggestedFilename(), await readFile(await download.path())];
  await expect(page.locator("[aria-live]")).toContainText(`Saved as ${name}.`);
  const width = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    return (await createImageBitmap(new Blob([bytes]))).width;
  }, file.toString("base64"));
  return { name, width, start: file.toString("latin1", 0, 4) };
}

test("both pictures are downloaded, and their encoders only when first needed", async ({
  game,
  page,
  host,
  context,
}) => {
  await openAfterAMove(game);
  await game.keptForOffline();
  await game.push("menu");
  expect(encodersSent(host)).toEqual([]);
  await game.push("share_picture");
  const position = await save(game, page);
  expect(position).toMatchObject({ width: 1440, start: "\x89PNG" });
  expect(position.name).toMatch(/^halma8-\d+-1\.png$/);
  expect(encodersSent(host)).toHaveLength(2);

  host.close();
  await context.setOffline(true);
  await game.reload();
  await game.afterMoves(1);
  await game.push("menu", "share_picture");
  await game.press("Share as a picture: Whole game");
  await expect(page.getByRole("radio", { name: "Whole game" })).toBeChecked();
  const film = await save(game, page);
  expect(film).toMatchObject({ width: 720, start: "GIF8" });
  expect(film.name).toMatch(/^halma8-\d+\.gif$/);
});

test("encoders that cannot be fetched are named as the cause, and then the picture is shared", async ({
  game,
  page,
  host,
  errors,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = ({ files = [] } = {}) => {
      document.body.dataset.shared = files.map(({ name, type }) => `${name} ${type}`).join();
      return Promise.resolve();
    };
  });
  await openAfterAMove(game);
  host.overrides.set(host.assetPath("encoders_bg"), (response) => response.end("Sign in to this network"));
  await game.push("menu", "share_picture");
  await game.shows("The picture could not be made: the first one needs the internet.");

  host.overrides.set(host.assetPath("encoders_bg"), (response) => response.writeHead(404).end());
  await game.push("try_again");
  await game.shows("The picture could not be made: the game has been updated, so reload the page.");

  host.overrides.clear();
  await game.push("try_again");
  await game.shows("Your picture is ready.");
  await game.press("Share");
  await expect(page.locator("body")).toHaveAttribute("data-shared", /^halma8-\d+-1\.png image\/png$/);
  expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
});
