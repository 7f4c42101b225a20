// The page's own words. src/platform/web/language.rs is the other side.

import { element } from "./dom";
import { manifestName } from "./manifest-name";

/** Set by tools/assemble.ts: by language, each message that is named in this folder. */
declare const WORDS: Record<string, Record<string, string>>;

/** The tags of the browser's languages, best first. */
export function languages(): string[] {
  return [...navigator.languages];
}

function chosen(): string[] {
  try {
    return /\blanguage: *"([\w-]+)"/.exec(localStorage.getItem("halma/settings.ron") ?? "")?.slice(1) ?? [];
  } catch {
    return [];
  }
}

/** Matches a tag as `Language::nearest` does, for the time before the game runs. */
function nearest(wanted: string): string | undefined {
  const [tags, firstPart] = [Object.keys(WORDS), (tag: string) => tag.toLowerCase().split("-")[0]];
  const same = tags.find((tag) => tag.toLowerCase() === wanted.toLowerCase());
  return same ?? tags.find((tag) => firstPart(tag) === firstPart(wanted));
}

let current = [...chosen(), ...languages()].map(nearest).find(Boolean) ?? "en";

export function language(): string {
  return current;
}

export function say(id: string): string {
  return WORDS[current]?.[id] ?? "";
}

export function showLanguage(tag: string): void {
  // An online table may have a title of its own there.
  const hasOwnTitle = Object.values(WORDS).some((words) => words.app_name === document.title);
  document.documentElement.lang = current = tag;
  if (hasOwnTitle) document.title = say("app_name");
  for (const part of Array.from(document.querySelectorAll<HTMLElement>("[data-say]"))) {
    part.textContent = say(part.dataset.say ?? "");
  }
  element("description").setAttribute("content", say("page_description"));
  element("manifest").setAttribute("href", manifestName(tag, "standalone" in navigator));
}
