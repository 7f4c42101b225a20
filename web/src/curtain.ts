// The screen in front of the game: progress while it loads, and a way back when it fails.

import { element } from "./dom";
import { passOnInput } from "./input";
import { say } from "./language";
import { remember } from "./session";

/** The words for each error: its headline, its advice and its button. */
const ERRORS = {
  download: () => [say("page_download"), say("page_download_advice"), say("try_again")],
  noWasm: () => [say("page_no_wasm"), say("page_no_wasm_advice"), say("try_again")],
  noWebGl: () => [say("page_no_webgl"), say("page_no_webgl_advice"), say("try_again")],
  graphicsLost: () => [say("page_graphics_lost"), say("page_graphics_lost_advice"), say("page_back_to_game")],
  crash: () => [say("page_crash"), say("page_crash_advice"), say("page_back_to_game")],
};

const curtain = element("curtain");

export function showProgress(received: number, total: number): void {
  const percent = Math.min(100, Math.floor((100 * received) / total));
  element("progress").setAttribute("value", String(percent / 100));
  element("status").textContent =
    percent < 100 ? say("page_loading_share").replace("{percent}", String(percent)) : say("page_loaded");
}

function hasFailed(): boolean {
  return curtain.classList.contains("failed");
}

export function raiseCurtain(): void {
  if (hasFailed()) return;
  curtain.classList.add("raised");
  passOnInput();
}

/** Only the first error is shown, as the others follow from it. */
export function showError(kind: keyof typeof ERRORS, details = ""): void {
  if (hasFailed()) return;
  curtain.className = "failed";
  const words = ERRORS[kind]();
  ["headline", "advice", "retry"].forEach((id, index) => (element(id).textContent = words[index] ?? ""));
  element("details").textContent = details;
  element("loading").hidden = true;
  element("error").hidden = false;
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
  if (!hasFailed()) console.error(details);
  showError("crash", details);
}
