// The games and results in IndexedDB, and a copy of them in memory, as the game reads without waiting.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** So many files are read before the game starts, and the others after its first screen. */
const LATEST = 200;
const ROWS_AT_A_TIME = 500;
/** The longest wait, as some versions of Safari never answer, and a tab that hangs can hold up the others. */
const PATIENCE_MS = 10_000;

interface Row {
  name: string;
  /** A removed file keeps its row, so that other tabs learn of it. */
  text: string | null;
  /** The file's time, negated because an index is read upwards. A removed file has none. */
  age?: number;
  /** Counts the writes of all tabs. */
  change: number;
}

interface Schema extends DBSchema {
  files: { key: string; value: Row; indexes: { age: number; change: number } };
}

export interface Write {
  text: string | null;
  /** The texts that this tab has seen of the file. A write that was left by another page has none. */
  seen?: Set<string | null>;
}

const rows = new Map<string, Row>();
let connection: Promise<IDBPDatabase<Schema>> | undefined;
/** Every write up to this one is in `rows`, or among the older files. */
let lastChange: number | undefined;
let hasAll = false;
let fetchingOlder: Promise<void> | undefined;
const underWay = new Set<{ abort(): void }>();
let isFrozen = false;
/** Resolves when the page comes back from its latest freeze. */
let thaw: Promise<unknown> | undefined;

// WebKit freezes a page for Back in the middle of a transaction, which then locks the next page out of its games.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  isFrozen = true;
  thaw = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  for (const transaction of underWay) {
    try {
      transaction.abort();
    } catch {
      // It is being committed, which needs nothing more of this page.
    }
  }
});
addEventListener("pageshow", () => (isFrozen = false));

function withPatience<T>(answer: Promise<T>): Promise<T> {
  const silence = new Promise<never>((_, fail) => setTimeout(fail, PATIENCE_MS, new Error("No answer")));
  return Promise.race([answer, silence]);
}

function connect(): Promise<IDBPDatabase<Schema>> {
  const opening = openDB<Schema>("halma", 1, {
    upgrade(database) {
      const files = database.createObjectStore("files", { keyPath: "name" });
      for (const index of ["age", "change"] as const) files.createIndex(index, index);
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  return withPatience(opening);
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

/** After a failure, the next use starts with a new connection. */
async function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  try {
    return await use(await (connection ??= connect()));
  } catch (error) {
    disconnect();
    throw error;
  }
}

/** Reads again if a freeze has come between. A write must not, as the next page may have made it and played on. */
async function reading(read: (database: IDBPDatabase<Schema>) => Promise<void>): Promise<void> {
  const thawBefore = thaw;
  try {
    await withDatabase(read);
  } catch (error) {
    if (!isFrozen && thaw === thawBefore) throw error;
    await thaw;
    await reading(read);
  }
}

function begin<Mode extends IDBTransactionMode>(database: IDBPDatabase<Schema>, mode: Mode) {
  if (isFrozen) throw new Error("The page has been left");
  const transaction = database.transaction("files", mode, { durability: "strict" });
  const end = () => underWay.delete(transaction);
  underWay.add(transaction);
  transaction.done.then(end, end);
  return transaction;
}

function take(row: Row): void {
  if (row.change > (rows.get(row.name)?.change ?? 0)) rows.set(row.name, row);
}

/** When the game was saved, or the result was reached. */
function timeOf(text: string): number {
  return Number(/\b(?:saved|finished)_at: *(\d+)/.exec(text)?.[1] ?? 0);
}

export function hasEveryFile(): boolean {
  return hasAll;
}

export function namesInDatabase(): string[] {
  return [...rows.values()].filter(({ text }) => text !== null).map(({ name }) => name);
}

export function readDatabase(name: string): string | null {
  return rows.get(name)?.text ?? null;
}

export function fetchLatestFiles(): Promise<void> {
  const fetching = reading(async (database) => {
    const { store, done } = begin(database, "readonly");
    const last = store.index("change").openKeyCursor(null, "prev");
    const [cursor, latest] = await Promise.all([last, store.index("age").getAll(null, LATEST + 1), done]);
    latest.forEach(take);
    lastChange ??= cursor?.key ?? 0;
    hasAll ||= latest.length <= LATEST;
  });
  return withPatience(fetching);
}

export function fetchOlderFiles(): Promise<void> {
  const fetchAll = async (database: IDBPDatabase<Schema>) => {
    for (let after = ""; !hasAll;) {
      const { store, done } = begin(database, "readonly");
      const [some] = await Promise.all([
        store.getAll(IDBKeyRange.lowerBound(after, true), ROWS_AT_A_TIME),
        done,
      ]);
      some.forEach(take);
      [after, hasAll] = [some[some.length - 1]?.name ?? "", some.length < ROWS_AT_A_TIME];
    }
  };
  return (fetchingOlder ??= reading(fetchAll).finally(() => (fetchingOlder = undefined)));
}

/** What a write comes to, as names and texts, given what is stored now. */
function outcome(name: string, { text, seen }: Write, stored: string | null): [string, string | null][] {
  if (stored === text) return [];
  if (stored === null || seen?.has(stored)) return [[name, text]];
  // It was left by a page that has closed, and the game may have gone on since.
  if (!seen) return text === null || timeOf(text) >= timeOf(stored) ? [[name, text]] : [];
  if (!name.startsWith("game-")) return [[name, text]];
  // Another tab has played on while this one was asleep. Both continuations are kept.
  const digits = Array.from(crypto.getRandomValues(new Uint32Array(2)), (number) => number.toString(16));
  return [
    [`game-${digits.map((part) => part.padStart(8, "0")).join("")}.ron`, stored],
    [name, text],
  ];
}

/** Takes in what other tabs have written, and makes these writes, all or none. Gives the names that have changed. */
export function exchange(writes: Map<string, Write>): Promise<string[]> {
  return withDatabase(async (database) => {
    const { store, done } = begin(database, "readwrite");
    const work = async () => {
      const [news, ...stored] = await Promise.all([
        store.index("change").getAll(IDBKeyRange.lowerBound(lastChange ?? 0, true)),
        ...Array.from(writes.keys(), (name) => store.get(name)),
      ]);
      let change = news[news.length - 1]?.change ?? lastChange ?? 0;
      const written = [...writes]
        .flatMap(([name, write], index) => outcome(name, write, stored[index]?.text ?? null))
        .map(([name, text]): Row => ({
          name,
          text,
          change: ++change,
          ...(text !== null && { age: -timeOf(text) }),
        }));
      await Promise.all(written.map((row) => store.put(row)));
      return { changed: [...news, ...stored.filter((row) => row !== undefined), ...written], change };
    };
    const [{ changed, change }] = await Promise.all([work(), done]);
    changed.forEach(take);
    lastChange = change;
    return changed.map(({ name }) => name);
  });
}
