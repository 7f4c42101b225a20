// What is drawn, and what is not drawn again.

import type { Page } from "@playwright/test";

import { expect, test } from "./support/test";

const picture = (page: Page) => page.evaluate(() => document.querySelector("canvas")?.toDataURL());

test("drawing only what changes leaves the same pixels as drawing everything @drawn", async ({
  game,
  page,
}) => {
  await game.open({ variant: "star2", seats: "human,easy", seed: 1 });
  await game.play("o1-m7");
  await game.afterMoves(2);
  await game.push("menu", "close");
  await game.play("n1-m5");
  await game.afterMoves(4);
  const inParts = await picture(page);
  // A blank canvas would be a small file.
  expect(inParts?.length).toBeGreaterThan(200_000);
  for (const height of [845, 844]) {
    await page.setViewportSize({ width: 390, height });
    await expect(page.locator("canvas")).toHaveJSProperty("height", height);
  }
  await expect.poll(async () => (await picture(page)) === inParts).toBe(true);
});

test("no frame is asked for while the computer thinks", async ({ game, page }) => {
  await page.addInitScript(() => {
    const post = Reflect.get(Worker.prototype, "postMessage") as (this: Worker, message: unknown) => void;
    const held: (() => void)[] = [];
    let isHeld = true;
    Worker.prototype.postMessage = function (message: unknown) {
      if (isHeld) held.push(() => post.call(this, message));
      else post.call(this, message);
    };
    addEventListener("answer", () => {
      isHeld = false;
      held.forEach((send) => send());
    });
  });
  await game.open({ variant: "halma8", seats: "human,expert" });
  await game.play("a4-a5");
  await game.until(({ asleep, board }) => asleep && board?.thinking);
  await page.evaluate(() => dispatchEvent(new Event("answer")));
  await game.afterMoves(2);
});
