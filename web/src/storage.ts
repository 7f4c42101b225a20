// Games and settings, shared by all tabs, and what this tab alone has open.

import { send } from "./signals";

const PREFIX = "halma/";

addEventListener("storage", () => send("storage"));

let hasAsked = false;

/** Safari clears a site's storage after seven days. Firefox asks the player, so wait until there is a game. */
function askToKeep(): void {
  if (!hasAsked && "storage" in navigator) navigator.storage.persist().catch(() => false);
  hasAsked = true;
}

// These four throw when storage is blocked or full, and the game tells the player.

export function storedNames(): string[] {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => key.slice(PREFIX.length));
}

export function readStored(name: string): string | null {
  return localStorage.getItem(PREFIX + name);
}

export function writeStored(name: string, text: string): void {
  localStorage.setItem(PREFIX + name, text);
  if (name.startsWith("game-")) askToKeep();
}

export function removeStored(name: string): void {
  localStorage.removeItem(PREFIX + name);
}

export function recall(key: string): string | null {
  try {
    return sessionStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    // First, so that a value which does not fit leaves no older one behind.
    sessionStorage.removeItem(PREFIX + key);
    sessionStorage.setItem(PREFIX + key, value);
  } catch {
    // A reload then opens on the title screen.
  }
}
