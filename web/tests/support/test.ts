// Gives each test its own host and game, and fails any test during which the browser logs an error.

import { test as base, expect } from "@playwright/test";

import { Host } from "../../tools/host";
import { skipDrawing } from "./drawing";
import { Game } from "./game";

interface Fixtures {
  host: Host;
  address: string;
  /** What the browser has logged as errors. A test that causes one takes it out. */
  errors: string[];
  game: Game;
  newTab: () => Promise<Game>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies.
  host: async ({}, use) => {
    const host = new Host("/some/sub-path/");
    await use(host);
    host.close();
  },
  address: async ({ host }, use) => use(await host.listen()),
  errors: [
    async ({ context }, use, { tags }) => {
      const errors: string[] = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      await context.addInitScript(() => (window.halmaInspector = {}));
      if (!tags.includes("@drawn")) await context.addInitScript(skipDrawing);
      await use(errors);
      expect(errors, "errors in the console").toEqual([]);
    },
    { auto: true },
  ],
  game: ({ page, address, hasTouch }, use) => use(new Game(page, address, hasTouch)),
  newTab: ({ context, address, hasTouch }, use) =>
    use(async () => new Game(await context.newPage(), address, hasTouch)),
});

export const TWO_PEOPLE = { variant: "halma8", seats: "human,human" };

export { expect };
