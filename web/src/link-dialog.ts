// Shows a link to be copied by hand, when the browser will not put it on the clipboard.

import { element } from "./dom";

const dialog = element("link-dialog") as HTMLDialogElement;
const field = element("link") as HTMLTextAreaElement;

dialog.addEventListener("close", () => element("game").focus());

export function showLinkDialog(link: string): void {
  field.value = link;
  dialog.showModal();
  field.select();
}

/** Returns whether it was open. */
export function closeLinkDialog(): boolean {
  const { open } = dialog;
  if (open) dialog.close();
  return open;
}
