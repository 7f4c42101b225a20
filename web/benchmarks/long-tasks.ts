// Measures the page's own thread while Expert thinks, and at other times, from Chromium's trace.

import { chromium } from "@playwright/test";

import { launchOptions, PHONE } from "../tools/chromium";
import { Host } from "../tools/host";
import { LONG_MS, tasksBeside, trace, type TraceEvent } from "./trace";

const SEARCHES = 20;

const host = new Host();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage(PHONE);
page.setDefaultTimeout(600_000);
await page.addInitScript(() => {
  window.Worker = class extends Worker {
    override postMessage(question: unknown) {
      performance.mark("asked");
      this.addEventListener("message", () => performance.mark("answered"), { once: true });
      super.postMessage(question);
    }
  };
});
await page.goto(`${await host.listen()}?variant=star2&seats=expert,expert&seed=1`);
const answered = (count: number) =>
  page.waitForFunction((count) => performance.getEntriesByName("answered").length >= count, count, {
    polling: 500,
  });

// The first moves share the thread with starting up.
await answered(3);
const events = await trace(browser, page, () => answered(4 + SEARCHES));
await browser.close();
host.close();

const searches = events.flatMap((asked) => {
  const end = asked.name === "asked" && events.find(({ name, ts }) => name === "answered" && ts > asked.ts);
  return end ? [{ ...asked, dur: end.ts - asked.ts }] : [];
});
const [first] = searches;
if (!first) throw new Error("The trace has no search");
const tasks = tasksBeside(first, events);
const duringSearch = ({ ts, dur = 0 }: TraceEvent) =>
  searches.some((search) => ts <= search.ts + search.dur && search.ts <= ts + dur);

function summary(tasks: TraceEvent[]) {
  const [wall, cpu] = [tasks.map(({ dur = 0 }) => dur / 1000), tasks.map(({ tdur = 0 }) => tdur / 1000)];
  return {
    tasks: tasks.length,
    [`over ${LONG_MS} ms`]: wall.filter((ms) => ms > LONG_MS).length,
    "longest, ms": Math.round(Math.max(...wall)),
    "most CPU, ms": Math.round(Math.max(...cpu)),
  };
}

const thinkingMs = searches.reduce((sum, { dur }) => sum + dur / 1000, 0);
console.log(
  `${searches.length} searches by Expert, of ${Math.round(thinkingMs / searches.length)} ms on average`,
);
console.table({
  "while thinking": summary(tasks.filter(duringSearch)),
  "only animating": summary(tasks.filter((task) => !duringSearch(task))),
});
// By CPU time, as on the clock a task also waits for other programs and for software drawing.
if (summary(tasks.filter(duringSearch))["most CPU, ms"] > LONG_MS) {
  console.error(`A task needed more than ${LONG_MS} ms while Expert was thinking.`);
  process.exitCode = 1;
}
