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

/** A hidden page draws no frames, so the game's mixer is given nothing to play. */
export function playWhileHidden(samples: Float32Array, sampleRate: number, decibels: number): void {
  const context = contexts.find(({ state }) => state === "running");
  if (!context) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples.map((sample) => sample * 10 ** (decibels / 20)));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}
