// The page's own words. src/platform/web/language.rs is the other side.

import { element } from "./dom";
import { manifestName } from "./manifest-name";

/** Set by tools/assemble.ts: by language, each message that is named in this folder. */
declare const WORDS: Record<string, Record<string, string>>;

/** The tags of the browser's languages, best first. */
export function languages(): string[] {
  return [...navigator.languages];
}

let current = document.documentElement.lang;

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
  for (const part of document.querySelectorAll<HTMLElement>("[data-say]")) {
    part.textContent = say(part.dataset.say ?? "");
  }
  element("description").setAttribute("content", say("page_description"));
  element("manifest").setAttribute("href", manifestName(tag, "standalone" in navigator));
}
