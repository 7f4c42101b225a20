// The loading screen, and every way in which the page can fail.

import { centreOf, movesOf } from "./support/player";
import { expect, test, TWO_PEOPLE } from "./support/test";

test("progress follows the download, and one that breaks can be tried again @slow", async ({
  game,
  page,
  host,
  errors,
}) => {
  const path = host.assetPath("game_bg");
  const file = host.files.get(path) ?? Buffer.of();
  const cut = new Promise<() => void>((resolve) => {
    host.overrides.set(path, (response) => {
      response.write(file.subarray(0, file.length / 2));
      resolve(() => response.destroy());
    });
  });
  await game.visit(TWO_PEOPLE);
  // The engine's few per cent are in as well.
  await expect(page.getByText(/Loading… 5\d%/)).toBeVisible();
  (await cut)();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");

  host.overrides.set(path, (response) => response.end("<html>Sign in to this network</html>"));
  await game.retry("Try again");
  await expect(page.getByRole("alert")).toContainText(/could not be downloaded[^]*sent 36 bytes/);
  expect(errors.splice(0).filter((error) => !error.includes("Failed to load resource"))).toEqual([]);

  host.overrides.clear();
  await game.retry("Try again");
  await game.afterMoves(0);
});

test("a browser without WebGL 2 is told so before any large download", async ({ game, page, host }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await game.visit();
  await expect(page.getByRole("alert")).toContainText("needs WebGL 2");
  expect(host.sent.filter(({ path }) => path.includes(".wasm"))).toEqual([]);
});

test("a lost graphics context leads back into the game @drawn @slow", async ({ game, page }) => {
  await game.open(TWO_PEOPLE);
  await game.play("a4-a5");
  await game.afterMoves(1);
  await page.evaluate(() => {
    document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await expect(page.getByRole("alert")).toContainText("graphics were interrupted");
  await game.retry("Back to the game");
  expect(movesOf(await game.afterMoves(1))).toEqual(["a4-a5"]);
});

test("a panic is explained, and leads back into the game", async ({ game, page, errors }) => {
  await game.open(TWO_PEOPLE);
  await game.play("a4-a5");
  const board = await game.afterMoves(1);
  // winit panics if it is refused a frame.
  await page.evaluate(() => {
    window.requestAnimationFrame = () => {
      throw new Error("sabotage");
    };
  });
  await game.tapAt(centreOf(board, "h5"));
  await expect(page.getByRole("alert")).toContainText(/Something went wrong[^]*panicked at/);
  await game.retry("Back to the game");
  expect(errors.splice(0).join()).toContain("panicked at");
  expect(movesOf(await game.afterMoves(1))).toEqual(["a4-a5"]);
});

test("a renderer with no room for a texture is explained, and the title screen has the game @drawn @slow", async ({
  game,
  page,
  errors,
}) => {
  await game.open(TWO_PEOPLE);
  await game.play("a4-a5");
  await game.afterMoves(1);
  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.createTexture = () => null as unknown as WebGLTexture;
  });
  // Its title is in a new size of letters, which need a texture. A resize may fail in other words first.
  await game.push("menu");
  await expect(page.getByRole("alert")).toContainText(/Something went wrong[^]*create a texture/);
  await game.retry("Title screen");
  expect(errors.splice(0).join()).toContain("create a texture");
  await game.loaded();
  await game.press("Continue");
  expect(movesOf(await game.afterMoves(1))).toEqual(["a4-a5"]);
});
