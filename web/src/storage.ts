// Games and settings, shared by all tabs, and the name of the game that this tab has open.

const PREFIX = "halma/";
const OPEN_GAME = `${PREFIX}open-game`;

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

export function openGame(): string | null {
  try {
    return sessionStorage.getItem(OPEN_GAME);
  } catch {
    return null;
  }
}

export function setOpenGame(name: string | undefined): void {
  try {
    if (name === undefined) sessionStorage.removeItem(OPEN_GAME);
    else sessionStorage.setItem(OPEN_GAME, name);
  } catch {
    // A reload then opens on the title screen.
  }
}
