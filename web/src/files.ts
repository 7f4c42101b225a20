// Records on their way in and out: uploads, dropped files, downloads and links.
// src/platform/outside/web.rs is the other side.

import { showLinkDialog } from "./link-dialog";

/** After the #, so that no server sees the game or limits its length. */
const LINK_KEY = "game";

interface Given {
  /** A link has none. */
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

/** It is taken out of the address, so that a reload returns to where the player has gone since. */
function followLink(): void {
  const record = new URLSearchParams(location.hash.slice(1)).get(LINK_KEY);
  if (record === null) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  give({ contents: new Blob([record]) });
}

followLink();
addEventListener("hashchange", followLink);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  giveFile(event.dataTransfer?.files[0]);
});

/** Unlike `Blob.text`, this heeds a byte-order mark, as the desktop does. */
function readText(blob: Blob): Promise<string | null> {
  const reader = new FileReader();
  // A slice has no type, and so no charset to be trusted.
  reader.readAsText(blob.slice());
  return new Promise((resolve) => (reader.onloadend = () => resolve(reader.result as string | null)));
}

/** A file of more than `mostBytes` is not read. */
export async function nextFile(mostBytes: number) {
  let file;
  while (!(file = given.shift())) await new Promise<void>((resolve) => (onGiven = resolve));
  const isTooLarge = file.contents.size > mostBytes;
  return { name: file.name, isTooLarge, text: isTooLarge ? null : await readText(file.contents) };
}

/** With no filter, as phones grey out every file whose ending they do not know. */
export function askForFile(): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => giveFile(input.files?.[0]);
  input.click();
}

export function offerDownload(name: string, text: string): void {
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** Returns whether the link is on the clipboard. */
export async function copyLink(record: string): Promise<boolean> {
  const link = new URL(location.pathname, location.href);
  link.hash = `${LINK_KEY}=${encodeURIComponent(record).replaceAll("%20", "+").replaceAll("%3A", ":")}`;
  try {
    await navigator.clipboard.writeText(link.href);
    return true;
  } catch {
    showLinkDialog(link.href);
    return false;
  }
}
