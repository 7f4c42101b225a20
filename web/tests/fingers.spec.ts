// Phones: rotation, notches, sharpness and gestures.

import { type Game } from "./support/game";
import { centreOf, movesOf, type Point, type Screen } from "./support/player";
import { expect, test, TWO_PEOPLE } from "./support/test";

const STAR = { variant: "star2", seats: "human,human" };

interface Margins {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** The cells and buttons that are outside the safe area, and the buttons that are too small for a finger. */
function misfits({ board, buttons }: Screen, [width, height]: Point, margins: Margins): string[] {
  const inside = ([x, y]: Point, [across, down]: Point) =>
    Math.min(x - margins.left, width - margins.right - x) >= across / 2 - 0.5 &&
    Math.min(y - margins.top, height - margins.bottom - y) >= down / 2 - 0.5;
  const cells = board?.cells.filter(([, centre]) => !inside(centre, [16, 16])).map(([name]) => name);
  const named = buttons.filter(({ label }) => label);
  const bad = named.filter(({ centre, size }) => !inside(centre, size) || Math.min(...size) < 43.5);
  return [...(cells ?? ["no board"]), ...bad.map(({ label }) => label)];
}

async function turnTo(game: Game, [width, height]: Point, margins: Margins): Promise<void> {
  await game.page.setViewportSize({ width, height });
  await (await game.chromium()).send("Emulation.setSafeAreaInsetsOverride", { insets: margins });
  await expect.poll(async () => misfits(await game.still(), [width, height], margins)).toEqual([]);
}

test("the game follows a rotation, inside the safe area @slow", async ({ game }) => {
  await game.open(STAR);
  await turnTo(game, [390, 844], { left: 0, right: 0, top: 47, bottom: 34 });
  await game.play("n1-m5");
  await game.afterMoves(1);
  await turnTo(game, [844, 390], { left: 47, right: 47, top: 0, bottom: 21 });
  await game.play("d1-e5");
  await game.afterMoves(2);
  await turnTo(game, [360, 640], { left: 0, right: 0, top: 24, bottom: 0 });
  await game.play("n4-m9");
  expect(movesOf(await game.afterMoves(3))).toEqual(["n1-m5", "d1-e5", "n4-m9"]);
});

test("a pinch zooms and a drag pans, and neither makes a move @drawn", async ({ game }) => {
  await game.open(STAR);
  const whole = await game.afterMoves(0);
  await game.tapAt(centreOf(whole, "n1"));
  await game.board(({ marked }) => marked.includes("m5"));

  // One finger starts on a destination.
  const [x, y] = centreOf(whole, "m5");
  const fingers = (gap: number): Point[] => [
    [x, y],
    [x + gap, y],
  ];
  await game.swipe(fingers(60), fingers(90), fingers(120));
  const zoomed = await game.until(({ board, idle }) => idle && board && board.zoom > 1.9 && board);

  const [before] = centreOf(zoomed, "i5");
  await game.swipe([[200, 400]], [[170, 400]], [[140, 400]]);
  await game.board((board) => centreOf(board, "i5")[0] < before - 50);
  await game.press("Whole board");
  expect(movesOf(await game.board(({ zoom }) => zoom === 1))).toEqual([]);
});

test("with a second tap to confirm, the first only shows the route @slow", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 1500 });
  await game.open(TWO_PEOPLE);
  for (const label of ["Menu", "Settings", "Taps: Show route first", "Close"]) await game.press(label);
  await game.until(({ buttons }) => buttons.every(({ label }) => label !== "Close"));
  await game.play("a3:a5");
  const board = await game.until(({ board, idle }) => idle && board?.aim === "a5" && board);
  expect(movesOf(board)).toEqual([]);
  await game.tapAt(centreOf(board, "a5"));
  await game.afterMoves(1);
});

test("no quick tap is lost at two frames a second @slow", async ({ game, page }) => {
  await game.open(TWO_PEOPLE);
  const board = await game.afterMoves(0);
  await page.evaluate(() => {
    window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 500);
    window.cancelAnimationFrame = (frame) => clearTimeout(frame);
  });
  await game.play("a4-a5");
  await game.afterMoves(1);
  await game.press("Undo");
  expect((await game.afterMoves(0)).position).toBe(board.position);
});

test.describe("on the smallest screen, at a pixel ratio of 3.5", () => {
  test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 3.5 });

  test("the canvas has every pixel, the star fills the width, and taps land @slow", async ({
    game,
    page,
  }) => {
    await game.open(STAR);
    const board = await game.afterMoves(0);
    await expect(page.locator("canvas")).toHaveJSProperty("width", 1260);
    await expect(page.locator("canvas")).toHaveJSProperty("height", 2240);
    expect(centreOf(board, "e13")[0] - centreOf(board, "e1")[0]).toBeGreaterThan(0.8 * 360);
    await game.play("n1-m5");
    await game.afterMoves(1);
  });
});

test.describe("on a phone on its side", () => {
  test.use({ viewport: { width: 640, height: 360 } });

  test("a long page scrolls by dragging, without pressing what the finger began on @slow", async ({
    game,
  }) => {
    await game.open();
    await game.press("Chinese Checkers");
    const { buttons } = await game.until((now) => now.idle && now.screen === "Setup" && now);
    const hidden = buttons.filter(({ label, reachable }) => label && !reachable).map(({ label }) => label);
    expect(hidden).not.toEqual([]);
    await game.swipe([[320, 250]], [[320, 150]], [[320, 20]]);
    await game.until((now) =>
      now.buttons.some(({ label, reachable }) => reachable && hidden.includes(label)),
    );
  });
});

test("a phone ticks when a piece is lifted and put down, until the setting is off @slow", async ({
  game,
  page,
}) => {
  let ticks = 0;
  await page.exposeFunction("tick", () => ticks++);
  await page.addInitScript("navigator.vibrate = () => (tick(), true)");
  await page.setViewportSize({ width: 390, height: 1500 });
  await game.open(STAR);
  await game.tapAt(centreOf(await game.afterMoves(0), "n1"));
  await expect.poll(() => ticks).toBe(1);
  await game.tapAt(centreOf(await game.afterMoves(0), "m5"));
  await game.afterMoves(1);
  expect(ticks).toBe(2);

  await game.push("menu", "settings", "setting_vibration");
  await page.waitForFunction(() =>
    localStorage.getItem("halma/settings.ron")?.includes("no_vibration: true"),
  );
  await game.reload();
  await game.play("d1-e5");
  await game.afterMoves(2);
  expect(ticks).toBe(2);
});
