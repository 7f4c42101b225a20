// Everything that the game calls. src/platform/web/page.rs is the other side.

import { element } from "./dom";

export { canvasRoom, safeArea } from "./canvas";
export { raiseCurtain, reportCrash, showsTitle, takeEarlyTaps } from "./curtain";
export { showElements } from "./elements";
export { setHistoryDepth } from "./history";
export { playPassage, setMusicVolume, wantOfMusic } from "./music";
export { setAtEnding } from "./offers";
export { keepPicture, recallPicture } from "./pictures";
export { Search } from "./search";
export { nextSignal } from "./signals";
export { playSound, stopSounds } from "./sound";
export * from "./session";
export * from "./tab";
export * from "./vibration";

const ANNOUNCEMENTS_KEPT = 20;

/** Each announcement is a new element, so that a screen reader queues quick moves instead of dropping them. */
export function announce(words: string): void {
  const log = element("announcements");
  log.appendChild(document.createElement("p")).textContent = words;
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

// Unlike a timer, a message is not delayed.
const turns = new MessageChannel();
const waiting: (() => void)[] = [];
turns.port1.onmessage = () => waiting.shift()?.();

export function nextTurn(): Promise<void> {
  turns.port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

declare global {
  interface Window {
    /** A test sets this before the game starts, and then finds each frame's description in it. */
    halmaInspector?: { json?: string };
  }
}

export function isInspected(): boolean {
  return window.halmaInspector !== undefined;
}

export function showInspector(json: string): void {
  window.halmaInspector = { json };
}
