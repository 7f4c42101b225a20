// The game in a page of Chromium.

import { type CDPSession, expect, type Page } from "@playwright/test";

import { Player, type Point } from "./player";

export class Game extends Player {
  private devTools?: CDPSession;

  constructor(
    readonly page: Page,
    private readonly address: string,
    private readonly hasTouch: boolean,
  ) {
    super();
  }

  async visit(query: object = {}): Promise<void> {
    await this.page.goto(`${this.address}?${new URLSearchParams({ ...query }).toString()}`);
  }

  async open(query: object = {}): Promise<void> {
    await this.visit(query);
    await this.loaded();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.loaded();
  }

  /** Taps one of the page's own buttons, all of which load it again. */
  async retry(name: string): Promise<void> {
    await Promise.all([this.page.waitForEvent("load"), this.page.getByRole("button", { name }).tap()]);
  }

  async loaded(): Promise<void> {
    await expect(this.page.locator("#curtain")).toBeHidden();
  }

  async keptForOffline(): Promise<void> {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  }

  async tapAt([x, y]: Point): Promise<void> {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  protected evaluate<T>(expression: string): Promise<T> {
    return this.page.evaluate(expression);
  }

  async chromium(): Promise<CDPSession> {
    return (this.devTools ??= await this.page.context().newCDPSession(this.page));
  }

  /** Puts fingers down at the first set of points, moves them through the others, and lifts them. */
  async swipe(...steps: Point[][]): Promise<void> {
    const chromium = await this.chromium();
    for (const [step, fingers] of steps.entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await chromium.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await chromium.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}
