// Files on their way in and out, and the links that the page is opened with.
// src/platform/outside/web.rs is the other side.

import { element } from "./dom";
import { send } from "./signals";

/**
 * A link's contents come after the #, so that no server sees the game or limits its length. Mail programs may have
 * percent-encoded the =.
 */
const LINK = /[#&](game|move|room|table)(=|%(25)?3[Dd])/;

interface Given {
  /** The file's name. A link has none. */
  name?: string;
  contents: Blob;
}

const given: Given[] = [];
let onGiven: (() => void) | undefined;

function give(file: Given): void {
  given.push(file);
  onGiven?.();
}

function giveFile(file: File | undefined): void {
  if (file) give({ name: file.name, contents: file });
}

/** Takes a link out of the address, so that a reload returns to where the player has gone since. */
function followLink(): void {
  const { hash } = location;
  if (!LINK.test(hash)) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  give({ contents: new Blob([hash]) });
}

declare global {
  interface Window {
    launchQueue?: { setConsumer: (consume: (launch: { files: FileSystemFileHandle[] }) => unknown) => void };
  }
}

// Where the system opens a record with the installed app.
window.launchQueue?.setConsumer(async ({ files }) => giveFile(await files[0]?.getFile()));
followLink();
// Not at "hashchange": on a busy page, history.ts may have left the link's entry by then.
addEventListener("popstate", followLink);
// The service worker sends the link of a notification that was tapped.
if ("serviceWorker" in navigator) {
  navigator.serviceWorker.onmessage = ({ data }: MessageEvent<string>) =>
    give({ contents: new Blob([data]) });
}
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  giveFile(event.dataTransfer?.files[0]);
});

/** A file of more than `mostBytes` is not read. */
async function read({ name, contents }: Given, mostBytes: number) {
  const isTooLarge = contents.size > mostBytes;
  const buffer = isTooLarge ? null : await contents.arrayBuffer().catch(() => null);
  return { name, isTooLarge, bytes: buffer && new Uint8Array(buffer) };
}

export async function nextFile(mostBytes: number) {
  let file;
  while (!(file = given.shift())) await new Promise<void>((resolve) => (onGiven = resolve));
  return read(file, mostBytes);
}

/**
 * Opens the file picker, and never resolves if that is called off. It has no filter, as phones grey out every file
 * whose ending they do not know.
 */
function pick(): Promise<File> {
  // One that is not in the page can be collected on iOS before it answers.
  const input = element("file") as HTMLInputElement;
  input.value = "";
  input.click();
  return new Promise((resolve) => {
    input.onchange = () => {
      if (input.files?.[0]) resolve(input.files[0]);
    };
  });
}

/** Opens the file picker. The chosen file comes through `nextFile`. */
export function askForFile(): void {
  void pick().then(giveFile);
}

let backup: File | undefined;

/** Picks a backup for a button of the page's own, as Safari opens its picker only from within the tap. */
export async function chooseBackup(): Promise<void> {
  backup = await pick();
  send("restore");
}

export async function chooseFile(mostBytes: number) {
  const contents = backup ?? (await pick());
  backup = undefined;
  return read({ contents }, mostBytes);
}

export function offerDownload(name: string, type: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

export function canShareFile(type: string): boolean {
  // Browsers judge a file by its ending too.
  const files = [new File([], type.replace("/", "."), { type })];
  return "canShare" in navigator && navigator.canShare({ files });
}

/** Returns whether the player has sent the file, or nothing if the browser shows no sheet. It must follow a tap. */
export async function shareFile(
  name: string,
  type: string,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<boolean | undefined> {
  try {
    await navigator.share({ files: [new File([bytes], name, { type })] });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? false : undefined;
  }
}
