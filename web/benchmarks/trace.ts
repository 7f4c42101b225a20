// Reads the tasks of a page's own thread from Chromium's trace.

import type { Browser, Page } from "@playwright/test";

export const LONG_MS = 50;

/** Times are in microseconds. `tdur` counts only the time in which the thread had a core. */
export interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

/** Records the trace's events, in the order of their starts. */
export async function trace(
  browser: Browser,
  page: Page,
  work: () => Promise<unknown>,
): Promise<TraceEvent[]> {
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  await work();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  return traceEvents.toSorted((a, b) => a.ts - b.ts);
}

/** The tasks of the thread that made `mark`. */
export function tasksBeside(mark: TraceEvent | undefined, events: TraceEvent[]): TraceEvent[] {
  const tasks = events.filter(
    ({ name, pid, tid }) => name.endsWith("::RunTask") && pid === mark?.pid && tid === mark.tid,
  );
  if (tasks.length === 0) throw new Error("The trace has no tasks of the page");
  return tasks;
}
