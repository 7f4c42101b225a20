// Keeps the browser from also acting on the game's keys. It keeps its own, such as reload and zoom.

const PLAIN = /^(Tab|Arrow\w+| |PageUp|PageDown|Home|End)$/;
const WITH_COMMAND = /^[yz]$/i;

export function claimKeys(canvas: HTMLElement): void {
  canvas.addEventListener("keydown", (event) => {
    const claimed = event.ctrlKey || event.metaKey ? WITH_COMMAND : PLAIN;
    if (!event.altKey && claimed.test(event.key)) event.preventDefault();
  });
}
