// How soon a first visit on a slow line shows the title and then the game, and how soon a return visit is playable.
// Arguments name the folders of other builds, which take turns with this one.

import { type Browser, chromium, type Page } from "@playwright/test";

import { launchOptions, PHONE } from "../tools/chromium";
import { compare } from "./compare";

const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const LARGEST_PAINT = "largest contentful paint, ms";
const LIMIT_MS = 1500;

/** Notes the times in the page, as asking for them from outside would add to them. */
function watch(): void {
  new PerformanceObserver((paints) => {
    sessionStorage.setItem("painted", String(paints.getEntries().at(-1)?.startTime));
  }).observe({ type: "largest-contentful-paint", buffered: true });
  new MutationObserver((_, observer) => {
    if (!document.querySelector("#curtain.raised")) return;
    sessionStorage.setItem("playable", String(performance.now()));
    observer.disconnect();
  }).observe(document, { subtree: true, attributeFilter: ["class"] });
}

async function visit(page: Page, address: string): Promise<{ painted: number; playable: number }> {
  await page.goto(address);
  await page.locator("#curtain").waitFor({ state: "hidden" });
  const [painted = NaN, playable = NaN] = await page.evaluate(() =>
    ["painted", "playable"].map((key) => Number(sessionStorage.getItem(key))),
  );
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  // Time to paint the board sharply.
  await page.waitForTimeout(3000);
  return { painted, playable };
}

async function measure(browser: Browser, address: string): Promise<Record<string, number>> {
  const page = await browser.newPage(PHONE);
  page.setDefaultTimeout(120_000);
  await page.addInitScript(watch);
  const line = await page.context().newCDPSession(page);
  await line.send("Network.enable");
  await line.send("Network.emulateNetworkConditions", SLOW_LINE);
  const first = await visit(page, address);
  const title = await visit(page, address);
  await visit(page, `${address}?variant=star6&seats=human,easy,easy,easy,easy,easy`);
  const game = await visit(page, address);
  await page.close();
  return {
    [LARGEST_PAINT]: first.painted,
    "first visit, ms": first.playable,
    "return to the title, ms": title.playable,
    "return to star6, ms": game.playable,
  };
}

const browser = await chromium.launch(launchOptions);
const own = await compare((address) => measure(browser, address));
await browser.close();
if (!((own[LARGEST_PAINT] ?? NaN) <= LIMIT_MS)) {
  console.error(`The largest paint came after more than ${LIMIT_MS} ms.`);
  process.exitCode = 1;
}
