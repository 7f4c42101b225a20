// The tick that a phone gives to the hand.

const TICK_MS = 10;

/** A desktop browser has the function too, and nothing to shake. */
export function canVibrate(): boolean {
  return "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;
}

export function vibrate(): void {
  navigator.vibrate(TICK_MS);
}
