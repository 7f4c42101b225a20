// The steps that take a player's games out of Safari, which would clear them: a backup, and the installed app.

import { element } from "./dom";
import { send } from "./signals";

const dialog = element("keep-dialog") as HTMLDialogElement;

element("keep-save").onclick = () => send("back-up");

export function showHowToKeep(): void {
  // Before version 17, Safari on a Mac cannot install. An iPad calls itself a Mac, but has touch.
  const [canInstall, hasTouch] = ["standalone" in navigator, navigator.maxTouchPoints > 0];
  element("keep-home-screen").hidden = !canInstall || !hasTouch;
  element("keep-dock").hidden = !canInstall || hasTouch;
  element("keep-restore").hidden = !canInstall;
  dialog.showModal();
}
