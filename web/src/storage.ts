// The files that all tabs share. src/platform/web/storage.rs is the other side.
//
// Games and results pile up, and so are kept in IndexedDB. Each waits in localStorage until it is safely there,
// because only that is written before a closing tab is gone. The few other files stay in localStorage.

import { exchange, fetchLatestFiles, namesInDatabase, readDatabase, type Write } from "./database";
import { askToKeep } from "./eviction";
import { send } from "./signals";

export { fetchOlderFiles, hasEveryFile } from "./database";

const PREFIX = "halma/";
/** Stands in localStorage for a removal that waits. */
const REMOVED = "";
/** More writes at once come from a backup, which would fill localStorage, and whose restoring awaits the database. */
const MOST_WAITING_LOCALLY = 20;

/** The writes on their way into the database. One that `isLocal` has been put into localStorage. */
const waiting = new Map<string, Write & { isLocal: boolean }>();
/** The files that are only in memory, and of which the game has been told. */
const refused = new Set<string>();
const touched = new Set<string>();
const tabs = "BroadcastChannel" in window ? new BroadcastChannel("halma") : undefined;
let localNamesBefore: string[] = [];
let writesAtOnce = 0;
let lastRound = Promise.resolve();
let nextRound: Promise<void> | undefined;

function isForDatabase(name: string): boolean {
  return /^(game|result)-/.test(name);
}

function localNames(): string[] {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => key.slice(PREFIX.length));
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function waitLocally(name: string, text: string | null): boolean {
  return attempt(() => (localStorage.setItem(PREFIX + name, text ?? REMOVED), true)) ?? false;
}

function settle(name: string, write: Write): void {
  if (waiting.get(name) !== write) return;
  waiting.delete(name);
  refused.delete(name);
  attempt(() => {
    const local = localStorage.getItem(PREFIX + name);
    // Anything else is another tab's, and still on its way.
    if (local === (write.text ?? REMOVED) || write.seen?.has(local)) localStorage.removeItem(PREFIX + name);
  });
}

async function round(): Promise<void> {
  nextRound = undefined;
  const writes = new Map(waiting);
  const hadRefused = refused.size > 0;
  try {
    const changed = await exchange(writes);
    writes.forEach((write, name) => settle(name, write));
    if (writes.size > 0) tabs?.postMessage(null);
    const isOwn = (name: string) => writes.get(name)?.text === readDatabase(name);
    const news = changed.filter((name) => !isOwn(name));
    news.forEach((name) => touched.add(name));
    if (news.length > 0) send("storage");
  } catch (error) {
    // What is in localStorage is safe, and other tabs may build on it. The next start moves it.
    for (const [name, { text, isLocal }] of waiting) {
      if (isLocal || waitLocally(name, text)) [waiting, refused].forEach((names) => names.delete(name));
    }
    if ([...waiting.keys()].some((name) => !refused.has(name))) send("unsaved");
    waiting.forEach((_, name) => refused.add(name));
    if (waiting.size > 0) throw error;
  }
  // The game looks again, and takes its notice down.
  if (hadRefused && refused.size === 0) send("unsaved");
}

/** Brings the database and this tab into step. It fails if a file is then still only in memory. */
export function finishWriting(): Promise<void> {
  return (lastRound = nextRound ??= lastRound.then(round, round));
}

function catchUp(): Promise<void> {
  return finishWriting().catch(() => undefined);
}

/** Opens the database, and moves into it what a page has left in localStorage, as earlier versions left every game. */
export async function openStorage(): Promise<void> {
  // The game hears of a failure when it asks for the older files.
  const isOpen = await fetchLatestFiles().then(
    () => true,
    () => false,
  );
  localNamesBefore = attempt(localNames) ?? [];
  for (const name of isOpen ? localNamesBefore.filter(isForDatabase) : []) {
    waiting.set(name, { text: readStored(name), isLocal: true });
  }
  if (waiting.size > 0) await catchUp();
  touched.clear();
  // First the database, as a game that has left localStorage is in there.
  addEventListener("storage", () => void catchUp().then(() => send("storage")));
  tabs?.addEventListener("message", () => void catchUp());
  // A tab that was asleep has missed the messages.
  for (const event of ["focus", "pageshow"]) addEventListener(event, () => void catchUp());
  document.addEventListener("visibilitychange", () => void catchUp());
}

export function takeTouchedNames(): string[] {
  const names = [...touched, ...localNamesBefore, ...(localNamesBefore = attempt(localNames) ?? [])];
  touched.clear();
  return names;
}

function queue(name: string, text: string | null): void {
  const seen = waiting.get(name)?.seen ?? new Set();
  seen.add(readDatabase(name)).add(readStored(name));
  if (writesAtOnce++ === 0) queueMicrotask(() => (writesAtOnce = 0));
  waiting.set(name, { text, seen, isLocal: writesAtOnce <= MOST_WAITING_LOCALLY && waitLocally(name, text) });
  if (!nextRound) void catchUp();
}

// These four throw when localStorage is blocked or full, and the game tells the player.

export function storedNames(): string[] {
  const names = new Set([...localNames(), ...namesInDatabase(), ...waiting.keys()]);
  return [...names].filter((name) => readStored(name) !== null);
}

export function readStored(name: string): string | null {
  const local = localStorage.getItem(PREFIX + name);
  if (!isForDatabase(name)) return local;
  const write = waiting.get(name);
  if (write) return write.text;
  return local === REMOVED ? null : (local ?? readDatabase(name));
}

export function writeStored(name: string, text: string): void {
  if (isForDatabase(name)) queue(name, text);
  else localStorage.setItem(PREFIX + name, text);
  if (isWorthKeeping(name)) askToKeep();
}

export function removeStored(name: string): void {
  if (isForDatabase(name)) queue(name, null);
  else localStorage.removeItem(PREFIX + name);
}

function isWorthKeeping(name: string): boolean {
  return /^(game-|result-|room-|table-|unfinished-|puzzles|rush|progress|reviews)/.test(name);
}

/** The names of the files that hold something which the player has done. */
export function playersFiles(): string[] {
  return attempt(storedNames)?.filter(isWorthKeeping) ?? [];
}
