// Asks for a line of text in a real input element, as only that opens a phone's keyboard.

import { element } from "./dom";

/** `TextKind` of src/platform/outside/exchange.rs. */
type TextKind = "name" | "short" | "prose";

const dialog = element("text-dialog") as HTMLDialogElement;
const field = element("text") as HTMLInputElement;

element("text-cancel").addEventListener("click", () => dialog.close());

/** Resolves to the text, or to nothing if it is called off. `refusal` says why the last answer was refused. */
export function askText(
  title: string,
  text: string,
  kind: TextKind,
  refusal?: string,
): Promise<string | undefined> {
  element("text-title").textContent = title;
  element("text-refusal").textContent = refusal ?? "";
  field.value = text;
  field.setAttribute("autocomplete", kind === "name" ? "nickname" : "off");
  field.setAttribute("autocapitalize", kind === "name" ? "words" : "sentences");
  dialog.returnValue = "";
  dialog.showModal();
  field.setSelectionRange(kind === "prose" ? text.length : 0, text.length);
  return new Promise((resolve) => {
    dialog.onclose = () => {
      // The game's fonts have accented letters, but no loose accents.
      resolve(dialog.returnValue === "ok" ? field.value.normalize() : undefined);
    };
  });
}
