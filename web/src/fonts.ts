// Fetches the parts of the Chinese and Japanese fonts, and keeps them for offline play.
// src/platform/web/language.rs is the other side.

import { FONTS, isFont, openCache } from "./caches";
import { language, say } from "./language";

const FONT_FOLDER = document.documentElement.dataset.fonts ?? "";
const PATIENCE_MS = 30_000;
const early = new Map<string, Promise<ArrayBuffer>>();

async function load(part: string): Promise<ArrayBuffer> {
  const [url, cache] = [`${FONT_FOLDER}${part}.otf`, await openCache(FONTS)];
  const kept = await cache?.match(url);
  if (kept) return kept.arrayBuffer();
  const controller = new AbortController();
  setTimeout(() => controller.abort(), PATIENCE_MS);
  const file = await (await fetch(url, { signal: controller.signal })).arrayBuffer();
  if (!isFont(file)) throw new Error(`${url} is not a font`);
  await cache?.put(url, new Response(file)).catch(() => undefined);
  return file;
}

export function fetchFont(part: string): Promise<ArrayBuffer> {
  const file = early.get(part)?.catch(() => load(part));
  early.delete(part);
  return file ?? load(part);
}

/** Starts to fetch the language's fonts, so that they download alongside the game. */
export function fetchFontsOfLanguage(): void {
  for (const weight of say("language_font") === "Inter" ? [] : ["Regular", "Bold"]) {
    const part = `${say("language_font")}-${weight}-${language()}`;
    const file = load(part);
    early.set(part, file);
    // The game asks again, and tells the player.
    file.catch(() => undefined);
  }
}
