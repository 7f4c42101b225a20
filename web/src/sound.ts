// Plays the game's sounds. A running context keeps a computer from sleeping, so it is suspended in silence.

/** The context is suspended this long after the start of the last sound, which is far longer than any sound lasts. */
const SUSPENDED_AFTER_MS = 15_000;
/** Older sounds are dropped, or all that waited for the first tap or through a phone call would come out together. */
const STALE_AFTER_MS = 2_000;

let context: AudioContext | undefined;
let silence: ReturnType<typeof setTimeout> | undefined;
let isKeptRunning = false;
let tellRunning: (() => void) | undefined;

/** Browsers keep sound locked until the first tap or key, and a phone call locks it again. */
export function unlockSoundOnGesture(): void {
  if (typeof AudioContext === "undefined") return;
  context = new AudioContext();
  // Where sound is not locked, it starts by itself.
  context.addEventListener("statechange", () => {
    if (context?.state !== "running") return;
    putOffSuspending();
    tellRunning?.();
  });
  const unlock = () => void (context?.state !== "running" && context?.resume().catch(console.warn));
  for (const gesture of ["mousedown", "pointerup", "touchend", "keydown"]) {
    addEventListener(gesture, unlock, { capture: true });
  }
}

function putOffSuspending(): void {
  clearTimeout(silence);
  if (!isKeptRunning) silence = setTimeout(stopSounds, SUSPENDED_AFTER_MS);
}

export function soundOutput(): AudioContext | undefined {
  return context;
}

/** Calls the listener each time that the context starts, as it does at the first tap. */
export function onSoundRunning(listener: () => void): void {
  tellRunning = listener;
}

/** Music needs the context through its rests too. */
export function keepSoundRunning(isNeeded: boolean): void {
  isKeptRunning = isNeeded;
  putOffSuspending();
  if (isNeeded && context?.state !== "running") context?.resume().catch(console.warn);
}

/** A failure leaves the game silent, which is no reason to stop it. A `speed` of 2 is an octave higher. */
export function playSound(samples: Float32Array, sampleRate: number, speed: number, decibels: number): void {
  if (!context) return;
  const [output, asked, gain] = [context, performance.now(), 10 ** (decibels / 20)];
  // The samples lie in the game's memory, and so are copied before anything is awaited.
  const buffer = output.createBuffer(1, samples.length, sampleRate);
  buffer.getChannelData(0).set(samples.map((sample) => sample * gain));
  const start = () => {
    const source = output.createBufferSource();
    [source.buffer, source.playbackRate.value] = [buffer, speed];
    source.connect(output.destination);
    source.start();
  };
  putOffSuspending();
  if (output.state === "running") return start();
  output.resume().then(() => performance.now() - asked < STALE_AFTER_MS && start(), console.warn);
}

export function stopSounds(): void {
  context?.suspend().catch(console.warn);
}
