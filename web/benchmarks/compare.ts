// Measures this build of the site, and those whose folders the command line names, in turns.

import { Host } from "../tools/host";

const RUNS = 3;

type Figures = Record<string, number>;

const median = (values: number[]) => Number(values.toSorted((a, b) => a - b)[values.length >> 1]?.toFixed(1));

/** Prints each build's medians, and returns those of this one. */
export async function compare(measure: (address: string) => Promise<Figures>): Promise<Figures> {
  const builds = [undefined, ...process.argv.slice(2)].map((site) => ({
    name: site ?? "this build",
    host: new Host("/", site),
    runs: [] as Figures[],
  }));
  const addresses = await Promise.all(builds.map(({ host }) => host.listen()));
  for (let run = 0; run < RUNS; run++) {
    for (const [index, { runs }] of builds.entries()) runs.push(await measure(addresses[index] ?? ""));
  }
  const rows = builds.map(({ name, host, runs }): [string, Figures] => {
    host.close();
    const keys = Object.keys(runs[0] ?? {});
    return [name, Object.fromEntries(keys.map((key) => [key, median(runs.map((run) => run[key] ?? NaN))]))];
  });
  console.table(Object.fromEntries(rows));
  return rows[0]?.[1] ?? {};
}
