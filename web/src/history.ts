// Keeps one entry in the browser's history for each thing that Back can close, so that it leaves only from the title.

import { setAtTitle } from "./offers";
import { isCaughtUp, send, signals } from "./signals";

function depthOfEntry(): number | undefined {
  return (history.state as { halmaDepth?: number } | null)?.halmaDepth;
}

function markEntry(halmaDepth: number): number {
  history.replaceState({ halmaDepth }, "");
  return halmaDepth;
}

/** The depth of the current entry, or of the one that the page is on its way to. */
let depth = depthOfEntry() ?? markEntry(0);
let wanted = depth;
let travelling = false;
/** The depth of the last entry which is known to be this page's. */
let deepest = depth;

/** Closes the page's own dialog, and returns whether one was open. */
function closePageDialog(): boolean {
  const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
  dialog?.close();
  return dialog !== null;
}

function follow(): void {
  if (travelling || !isCaughtUp()) return;
  // Entries ahead are used again, as browsers skip those that are added without a tap.
  const reachable = Math.min(wanted, deepest);
  if (reachable !== depth) {
    history.go(reachable - depth);
    [depth, travelling] = [reachable, true];
    return;
  }
  while (depth < wanted) history.pushState({ halmaDepth: (deepest = ++depth) }, "");
}

export function setHistoryDepth(closable: number): void {
  setAtTitle(closable === 0);
  wanted = closable;
  follow();
}

signals.addEventListener("caughtup", follow);

// Another site may have taken the entries ahead in the meantime.
addEventListener("pageshow", () => (deepest = depth));

addEventListener("popstate", () => {
  // An entry without a mark is a link that was pasted into the address bar.
  const steps = (depthOfEntry() ?? (depth = deepest = markEntry(depth + 1))) - depth;
  [depth, deepest, travelling] = [depth + steps, Math.max(deepest, depth + steps), false];
  const forGame = steps < 0 && closePageDialog() ? steps + 1 : steps;
  for (let step = 0; step < Math.abs(forGame); step++) send(forGame < 0 ? "back" : "forward");
  follow();
});
