// Playing without seeing the screen, and the browser's setting for motion.

import type { Page } from "@playwright/test";

import { desktopMove } from "./support/cli";
import { expect, test } from "./support/test";

/** A player who has only a keyboard, the live region and the name of what has the focus. */
class Listener {
  private read = 0;

  constructor(private readonly page: Page) {}

  async start(): Promise<void> {
    await this.page.locator("[aria-live]").evaluate((region) => {
      const heard: string[] = [];
      Object.assign(window, { heard });
      new MutationObserver((changes) => {
        for (const { addedNodes } of changes)
          addedNodes.forEach((node) => heard.push(node.textContent ?? ""));
      }).observe(region, { childList: true });
    });
  }

  /** The next announcement that matches. */
  async hear(pattern: RegExp): Promise<RegExpExecArray> {
    for (;;) {
      const next = (index: number) => (window as unknown as { heard: string[] }).heard[index];
      const words = await this.page.waitForFunction(next, this.read++, { polling: 20, timeout: 120_000 });
      const match = pattern.exec((await words.jsonValue()) ?? "");
      if (match) return match;
    }
  }

  /** Presses `key` until the focus is on what is wanted, which is the first group of `pattern`, and then Enter. */
  async choose(wanted: string, key: string, pattern: RegExp): Promise<void> {
    const focused = this.page.locator(":focus");
    for (;;) {
      await expect(focused).toHaveAccessibleName(pattern);
      const name = await focused.innerText();
      if (pattern.exec(name)?.[1] === wanted) return this.page.keyboard.press("Enter");
      await this.page.keyboard.press(key);
      await expect(focused).not.toHaveText(name);
    }
  }
}

test.describe("with reduced motion", () => {
  // A small window draws more frames a second.
  test.use({ reducedMotion: "reduce", viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 });

  test("a whole game is played by keyboard, from the announcements alone", async ({ game, page }) => {
    await game.open();
    const listener = new Listener(page);
    await listener.start();
    await page.keyboard.press("Tab");
    await expect(page.getByRole("switch")).toBeFocused();
    await listener.choose("Halma", "Tab", /^(.+)$/);
    await expect(page.getByRole("button", { name: "Play", exact: true })).toBeFocused();
    await page.keyboard.press("Enter");

    const moves: string[] = [];
    const hearMove = async () => {
      const [, route] = await listener.hear(/ moved ((?:[a-h]\d(?: to )?)+)\./);
      const cells = route?.split(" to ") ?? [];
      moves.push(`${cells[0]}-${cells.at(-1)}`);
    };
    const best = () => desktopMove({ variant: "halma8", seats: "", seed: "1" }, "normal", moves);
    for (let move = await best(); move !== "none"; move = await best()) {
      if (moves.length % 2 === 0) {
        const cells = move.split(/[-:]/);
        await listener.choose(cells[0] ?? "", "ArrowRight", /^(\w+), your piece, at best/);
        await listener.choose(cells.at(-1) ?? "", "ArrowRight", /^(\w+), (a step|\d+ hop)/);
      }
      await hearMove();
    }
    await listener.hear(/(You win|Amber wins)\. \w+ filled the target in \d+ moves\./);
    await expect(page.getByRole("dialog").locator(":focus")).toHaveText(/^(Rematch|Try )/);
  });

  test("the game follows the browser until the player chooses @slow", async ({ game, page }) => {
    const isReduced = async (on: boolean) => {
      let { focus: last } = await game.still();
      while (!last?.startsWith("Reduced motion")) {
        await page.keyboard.press("Tab");
        const before = last;
        last = await game.until(({ focus }) => focus !== before && focus);
      }
      await game.until(({ focus }) => focus === `Reduced motion, ${on ? "on" : "off"}.`);
    };
    await game.open();
    await game.press("Settings");
    await game.still();
    await isReduced(true);
    await page.keyboard.press("Enter");
    await game.until(({ focus, idle }) => idle && focus === "Reduced motion, off.");
    await game.reload();
    await game.press("Settings");
    await game.still();
    await isReduced(false);
  });
});
