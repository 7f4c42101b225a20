// The browser's tab, which says when an online table waits for the player.

const ownTitle = document.title;

export function isHidden(): boolean {
  return document.hidden;
}

export function showInTab(title: string | undefined): void {
  document.title = title ?? ownTitle;
}
