// Counts every byte of a first visit, up to the point where the game would start offline.

import { chromium } from "@playwright/test";

import { launchOptions, PHONE } from "../tools/chromium";
import { Host } from "../tools/host";

const BUDGET = 4_000_000;

const host = new Host();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage(PHONE);
page.setDefaultTimeout(120_000);
await page.goto(await host.listen());
await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
await browser.close();
host.close();

const total = host.sent.reduce((sum, { bytes }) => sum + bytes, 0);
const rows = [...host.sent.toSorted((a, b) => b.bytes - a.bytes), { path: "in all", bytes: total }];
for (const { path, bytes } of rows) console.log(`${bytes.toLocaleString("en").padStart(10)}  ${path}`);
if (total > BUDGET) {
  console.error(
    `That is over the budget of ${BUDGET.toLocaleString("en")} bytes. A --quick build always is.`,
  );
  process.exitCode = 1;
}
