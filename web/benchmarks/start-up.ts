// Times a visit with nothing stored, with the usual games and results, and with ten times as many.

import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { launchOptions, PHONE } from "../tools/chromium";
import { Host } from "../tools/host";

/** What Chromium lets a site keep, in characters. */
const QUOTA = 5 * 2 ** 20;
const RUNS = 3;
const record = JSON.stringify(readFileSync("../crates/server/tests/fixtures/expert-win.halma", "utf8"));

function files(games: number, results: number): [string, string][] {
  const game = (n: number) => `(version: 1, saved_at: ${n}, record: ${record}, redo: [], ranked: true)`;
  const result = (n: number) =>
    `(version: 1, finished_at: ${n}, variant: "star2", level: "expert", win: Some(${record}), receipts: {})`;
  return [
    ...Array.from({ length: games }, (_, n): [string, string] => [`halma/game-${n}.ron`, game(n)]),
    ...Array.from({ length: results }, (_, n): [string, string] => [`halma/result-game-${n}.ron`, result(n)]),
  ];
}

const host = new Host();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage(PHONE);
page.setDefaultTimeout(120_000);
const loaded = () => page.locator("#curtain.raised").waitFor({ state: "attached" });
await page.goto(await host.listen());
await loaded();

for (const [games, results] of [
  [0, 0],
  [50, 100],
  [500, 1000],
] as const) {
  const stored = files(games, results);
  await page.evaluate((stored) => stored.forEach(([name, text]) => localStorage.setItem(name, text)), stored);
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await page.reload();
    await loaded();
    times.push(await page.evaluate(() => performance.now()));
  }
  const share = Math.round((100 * stored.flat().join("").length) / QUOTA);
  const time = Math.round(Math.min(...times));
  console.log(`${games} games and ${results} results: the title in ${time} ms, ${share}% of the storage`);
}
await browser.close();
host.close();
