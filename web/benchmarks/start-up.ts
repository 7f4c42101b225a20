// Times a visit with nothing stored, with the usual games and results, and with a hundred times as many.

import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { launchOptions, PHONE } from "../tools/chromium";
import { Host } from "../tools/host";

/** So many files fill about a quarter of what localStorage holds. */
const FILES_A_VISIT = 1500;
const RUNS = 5;
const record = JSON.stringify(readFileSync("../crates/server/tests/fixtures/expert-win.halma", "utf8"));

/** The games numbered from `first` to before `end`, each with a result. */
function files(first: number, end: number): [string, string][] {
  return Array.from({ length: end - first }, (_, n) => first + n).flatMap((n): [string, string][] => [
    [`halma/game-${n}.ron`, `(version: 1, saved_at: ${n}, record: ${record}, redo: [], ranked: true)`],
    [
      `halma/result-game-${n}.ron`,
      `(version: 1, finished_at: ${n}, variant: "star2", level: "expert", win: Some(${record}), receipts: {})`,
    ],
  ]);
}

const host = new Host();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage(PHONE);
page.setDefaultTimeout(120_000);
const loaded = () => page.locator("#curtain.raised").waitFor({ state: "attached" });
await page.goto(await host.listen());
await loaded();

let stored = 0;
for (const games of [0, 50, 5000]) {
  const more = files(stored, (stored = games));
  // Each visit moves what it finds into the database.
  while (more.length > 0) {
    const some = more.splice(0, FILES_A_VISIT);
    await page.evaluate((some) => some.forEach(([name, text]) => localStorage.setItem(name, text)), some);
    await page.reload();
    await loaded();
  }
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await page.reload();
    await loaded();
    times.push(await page.evaluate(() => performance.now()));
  }
  console.log(`${games} games and as many results: the title in ${Math.round(Math.min(...times))} ms`);
}
await browser.close();
host.close();
