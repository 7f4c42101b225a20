// A player who finds everything by its role and name, and presses it as a screen reader does.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

type Role = Parameters<Page["getByRole"]>[0];

export class Reader {
  constructor(readonly page: Page) {}

  find(role: Role, name: string | RegExp): Locator {
    return this.page.getByRole("main").getByRole(role, { name, exact: true });
  }

  /** A screen reader sends a click, and needs no pointer. */
  async press(name: string | RegExp, role: Role = "button"): Promise<void> {
    const control = this.find(role, name);
    await expect(control).toBeEnabled();
    await control.dispatchEvent("click");
  }

  async reads(words: string | RegExp): Promise<string> {
    const text = this.page.getByRole("paragraph").filter({ hasText: words }).first();
    await expect(text).toBeAttached();
    return text.innerText();
  }

  async type(question: string, answer: string): Promise<void> {
    const field = this.page.getByRole("textbox", { name: question });
    await field.fill(answer);
    await field.press("Enter");
  }

  async play(move: string): Promise<void> {
    const cells = move.split(/[-:]/);
    await this.press(new RegExp(`^${cells[0]}, your \\w+, at best`));
    await this.press(new RegExp(`^${cells.at(-1)}, (a step|\\d+ hops?)`));
  }

  /** Waits for the screen or dialog with this heading, and has axe-core look at the whole page. */
  async audit(heading: string | RegExp): Promise<void> {
    await expect(this.find("heading", heading).first()).toBeAttached();
    const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`),
    );
    expect(found, `axe-core at ${String(heading)}`).toEqual([]);
  }
}
