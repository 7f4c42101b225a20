// Games and settings, shared by all tabs, and what this tab alone has open.

import { send } from "./signals";

const PREFIX = "halma/";

addEventListener("storage", () => send("storage"));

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
