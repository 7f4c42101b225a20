// Links to games on their way out, and pasted ones on their way in. src/platform/outside/web.rs is the other side.

import { element } from "./dom";
import { say } from "./language";
import { askText } from "./text-dialog";

const dialog = element("link-dialog") as HTMLDialogElement;
const field = element("link") as HTMLTextAreaElement;

/** The installed app starts at `index.html`, but a link names the site's folder, however the game was opened. */
export function ownPage(): string {
  return location.origin + location.pathname.replace(/\/index\.html$/, "/");
}

export function hasShareSheet(): boolean {
  return "share" in navigator;
}

/** Returns whether the link, which may follow some words, is on the clipboard. If the browser refuses, it is shown. */
export async function shareLink(text: string, bySheet: boolean): Promise<boolean> {
  const data = text.includes(" ") ? { text } : { url: text };
  try {
    await (bySheet ? navigator.share(data) : navigator.clipboard.writeText(text));
    return !bySheet;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return false;
    field.value = text;
    dialog.showModal();
    field.select();
    return !isSecureContext && copySelection();
  }
}

/** Plain HTTP has no `navigator.clipboard`, but soon after a tap the older way still copies. */
function copySelection(): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else works there
  const isCopied = document.execCommand("copy");
  if (isCopied) dialog.close();
  return isCopied;
}

/** Reads the clipboard. If the browser refuses, the player pastes into a field. */
export async function paste(): Promise<string | undefined> {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return askText(say("page_paste_here"), "", "short");
  }
}

/** The address comes from a server, so nothing but a web page is opened. */
export function openPage(url: string): void {
  if (!/^https?:\/\//i.test(url)) return;
  // With "noopener", a blocked window could not be told from an open one.
  const opened = open(url, "_blank");
  if (opened) return void (opened.opener = null);
  // Safari blocks one that follows the server's reply, but never a real link.
  const blocked = element("blocked-dialog") as HTMLDialogElement;
  Object.assign(element("blocked-page"), { href: url, onclick: () => blocked.close() });
  blocked.showModal();
}
