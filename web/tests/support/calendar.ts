// Moves a page to another date. Playwright's own clock would take over its frames and timers too.

import type { Page } from "@playwright/test";

export async function startAt(page: Page, instant: string): Promise<void> {
  await page.addInitScript(
    (shift) => {
      const now = Date.now.bind(Date);
      Date.now = () => now() + shift;
      window.Date = new Proxy(Date, {
        construct: (real, given) => Reflect.construct(real, given.length > 0 ? given : [Date.now()]) as Date,
      });
    },
    Date.parse(instant) - Date.now(),
  );
}
