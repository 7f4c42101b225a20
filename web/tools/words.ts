// The page's words, from the same Fluent file as the game's.

import { readFileSync } from "node:fs";

import { FluentBundle, FluentResource } from "@fluent/bundle";

export const LANGUAGE = "en";

const bundle = new FluentBundle(LANGUAGE, { useIsolating: false });
bundle.addResource(new FluentResource(readFileSync(`../crates/text/locales/${LANGUAGE}.ftl`, "utf8")));

/** The script fills in `{percent}` as the game loads. */
export function say(id: string): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`${LANGUAGE}.ftl has no message ${id}`);
  return bundle.formatPattern(pattern, { percent: "{percent}" });
}

/** Puts the message in place of each `{{say:id}}`. */
export function fillIn(html: string): string {
  const escape = (text: string) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return html.replace(/\{\{say:(\w+)\}\}/g, (_, id: string) => escape(say(id)));
}
