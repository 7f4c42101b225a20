// Keeps one entry in the browser's history for each thing that Back can close, so that it leaves only from the title.

import { closeLinkDialog } from "./link-dialog";
import { isCaughtUp, send, signals } from "./signals";

function depthOfEntry(): number | undefined {
  return (history.state as { halmaDepth?: number } | null)?.halmaDepth;
}

function markEntry(halmaDepth: number): number {
  history.replaceState({ halmaDepth }, "");
  return halmaDepth;
}

/** That of the current entry, or of the one that the page is on its way to. */
let depth = depthOfEntry() ?? markEntry(0);
let wanted = depth;
let travelling = false;
/** The player has just gone back, so the entries ahead are still there. */
let wentBack = false;

function follow(): void {
  if (travelling || !isCaughtUp()) return;
  // Going forward again adds no entry. Browsers skip those that are added without a tap.
  if (wanted < depth || (wanted > depth && wentBack)) {
    history.go(wanted - depth);
    [depth, travelling] = [wanted, true];
  }
  while (depth < wanted) history.pushState({ halmaDepth: ++depth }, "");
  wentBack = false;
}

export function setHistoryDepth(closable: number): void {
  wanted = closable;
  follow();
}

signals.addEventListener("caughtup", follow);

addEventListener("popstate", () => {
  // An entry without a mark is a link that was pasted into the address bar.
  const steps = (depthOfEntry() ?? (depth = markEntry(depth + 1))) - depth;
  [depth, travelling, wentBack] = [depth + steps, false, steps < 0];
  const forGame = steps < 0 && closeLinkDialog() ? steps + 1 : steps;
  for (let step = 0; step < Math.abs(forGame); step++) send(forGame < 0 ? "back" : "forward");
  follow();
});
