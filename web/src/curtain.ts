// The screen in front of the game: progress while it loads, and a way back when it fails.

import { element } from "./dom";
import { showFailure } from "./failure";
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

export function showsTitle(): boolean {
  return document.getElementById("title") !== null;
}

/** The ids of the title's controls that were tapped before the game was there. */
export function takeEarlyTaps(): string[] {
  const tapped = [...curtain.querySelectorAll<HTMLElement>(".tapped:not([data-taken])")];
  return tapped.map((button) => Object.assign(button.dataset, { taken: "" }).control ?? "");
}

export function raiseCurtain(): void {
  if (hasFailed()) return;
  curtain.classList.add("raised");
  [curtain.inert, element("canvas-frame").inert] = [true, false];
  passOnInput();
  // Once it has faded.
  setTimeout(() => document.getElementById("title")?.remove(), 500);
}

/** Only the first error is shown, as the others follow from it. */
export function showError(kind: keyof typeof ERRORS, details = ""): void {
  if (hasFailed()) return;
  // The way to the title is in case it is the open game that causes the crash.
  showFailure(ERRORS[kind](), details, kind === "crash");
  element("title-screen").onclick = () => {
    // src/app/navigation.rs and src/features/tables/visit.rs keep what is open under these keys.
    for (const key of ["screens", "open-table"]) remember(key, "");
    location.reload();
  };
}

export function reportCrash(details: string): void {
  if (!hasFailed()) console.error(details);
  showError("crash", details);
}
