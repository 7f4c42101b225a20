// Browsers keep sound locked until the first tap or key, and the game's mixer never tries again.

const contexts: AudioContext[] = [];
let gestured = false;

// At import, because the game's glue, which imports this, takes the constructor as soon as it loads.
if (typeof AudioContext !== "undefined") {
  window.AudioContext = class extends AudioContext {
    constructor(options?: AudioContextOptions) {
      super(options);
      contexts.push(this);
    }
  };
}

/** On every gesture, as a phone call locks the sound again. */
export function unlockSoundOnGesture(): void {
  for (const gesture of ["mousedown", "pointerup", "touchend", "keydown"]) {
    addEventListener(gesture, unlock, { capture: true });
  }
}

function unlock(): void {
  gestured = true;
  for (const context of contexts) {
    // A failure leaves the game silent, which is no reason to stop it.
    if (context.state !== "running") context.resume().catch(console.warn);
  }
}

export function mayPlaySound(): boolean {
  return gestured || contexts.some((context) => context.state === "running");
}
