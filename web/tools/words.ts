// The page's words, from the same Fluent files as the game's.

import { readdirSync, readFileSync } from "node:fs";

import { FluentBundle, FluentResource } from "@fluent/bundle";

const LOCALES = "../crates/text/locales";

export class Language {
  readonly source: string;
  private readonly bundle: FluentBundle;

  constructor(readonly tag: string) {
    this.source = readFileSync(`${LOCALES}/${tag}.ftl`, "utf8");
    this.bundle = new FluentBundle(tag, { useIsolating: false });
    this.bundle.addResource(new FluentResource(this.source));
  }

  /** The script fills in `{percent}` as the game loads. */
  say(id: string): string {
    const pattern = this.bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`${this.tag}.ftl has no message ${id}`);
    return this.bundle.formatPattern(pattern, { percent: "{percent}" });
  }

  /** Puts the message in place of each `{{say:id}}`, and into each element with `data-say="id"`. */
  fillIn(html: string): string {
    return html
      .replace(/\{\{say:(\w+)\}\}/g, (_, id: string) => escape(this.say(id)))
      .replace(/data-say="(\w+)"[^>]*>/g, (start, id: string) => start + escape(this.say(id)));
  }
}

export const ENGLISH = new Language("en");
export const LANGUAGES = readdirSync(LOCALES)
  .filter((name) => name.endsWith(".ftl"))
  .map((name) => new Language(name.slice(0, -".ftl".length)));

export function escape(text: string): string {
  return text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** The text of the files in src/ whose names match. */
function sources(names: RegExp): string {
  const matching = readdirSync("src").filter((name) => names.test(name));
  return matching.map((name) => readFileSync(`src/${name}`, "utf8")).join();
}

/** By language, the messages whose ids `pattern` finds in `text`. */
function wordsIn(text: string, pattern: RegExp): Record<string, Record<string, string>> {
  const ids = Array.from(text.matchAll(pattern), ([, id = ""]) => id);
  const words = (language: Language) => Object.fromEntries(ids.map((id) => [id, language.say(id)]));
  return Object.fromEntries(LANGUAGES.map((language) => [language.tag, words(language)]));
}

/** The words of the first screen, which are part of the page. */
export const EARLY_WORDS = wordsIn(
  sources(/^(early\.ts|index\.html)$/),
  /\b(?:say\(|data-(?:early|named)=)"(\w+)"/g,
);
/** The words that come with the page's main script. */
export const WORDS = wordsIn(sources(/^(?!early).*\.(ts|html)$/), /\bsay[(=]"(\w+)"/g);
