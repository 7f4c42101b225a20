// Turns the curtain into the page of an error.

import { element } from "./dom";

/** `words` are a headline, some advice, and the name of the button that loads the page again. */
export function showFailure(words: string[], details = "", hasTitleButton = false): void {
  Object.assign(element("curtain"), { className: "failed", inert: false });
  ["headline", "advice", "retry"].forEach((id, index) => (element(id).textContent = words[index] ?? ""));
  element("details").textContent = details;
  element("error").hidden = false;
  element("technical").hidden = !details;
  element("title-screen").hidden = !hasTitleButton;
  element("elements").hidden = true;
  element("retry").onclick = () => location.reload();
  element("retry").focus();
}
