// The screen in front of the game: progress while it loads, and a way back when it fails.

import { element } from "./dom";
import { remember } from "./storage";

/** index.html has the words for each, in a template of that name. */
type Trouble = "download" | "noWasm" | "noWebGl" | "graphicsLost" | "crash";

const curtain = element("curtain");

export function showProgress(received: number, total: number): void {
  const percent = Math.min(100, Math.floor((100 * received) / total));
  element("progress").setAttribute("value", String(percent / 100));
  const { loading, loaded } = element("status").dataset;
  element("status").textContent =
    (percent < 100 ? loading?.replace("{percent}", String(percent)) : loaded) ?? "";
}

function isTroubled(): boolean {
  return curtain.classList.contains("troubled");
}

export function raiseCurtain(): void {
  if (isTroubled()) return;
  curtain.classList.add("raised");
  element("game").focus();
}

/** Only the first trouble is shown, as the others follow from it. */
export function showTrouble(kind: Trouble, details = ""): void {
  if (isTroubled()) return;
  curtain.className = "troubled";
  const words = element(kind).dataset;
  for (const id of ["headline", "advice", "retry"]) element(id).textContent = words[id] ?? "";
  element("details").textContent = details;
  element("loading").hidden = true;
  element("trouble").hidden = false;
  element("technical").hidden = !details;
  element("canvas-frame").inert = true;
  // In case it is the open game that causes the crash.
  element("title-screen").hidden = kind !== "crash";
  element("title-screen").onclick = () => {
    // src/app/navigation.rs and src/features/tables/visit.rs keep what is open under these keys.
    for (const key of ["screens", "open-table"]) remember(key, "");
    location.reload();
  };
  element("retry").onclick = () => location.reload();
  element("retry").focus();
}

export function reportCrash(details: string): void {
  if (!isTroubled()) console.error(details);
  showTrouble("crash", details);
}
