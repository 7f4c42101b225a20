// What happens to the page that the game must hear of. src/app/web takes one signal a frame.

type Step = "back" | "forward" | `${"focus" | "blur" | "press"} ${number}` | `set ${number} ${number}`;
/** Being told one of these twice is no different from once. */
const STATES = ["storage", "unsaved", "margins", "back-up", "restore"] as const;
export type Signal = Step | (typeof STATES)[number];

const waiting: Signal[] = [];
let listener: ((signal: Signal) => void) | undefined;

/** Dispatches `caughtup` when the game has dealt with every signal. */
export const signals = new EventTarget();

export function isCaughtUp(): boolean {
  return listener !== undefined;
}

export function send(signal: Signal): void {
  const isStep = !STATES.some((state) => state === signal);
  if (listener) listener(signal);
  else if (isStep || !waiting.includes(signal)) waiting.push(signal);
  listener = undefined;
}

export function nextSignal(): Promise<Signal> {
  const signal = waiting.shift();
  if (signal) return Promise.resolve(signal);
  return new Promise((resolve) => {
    listener = resolve;
    signals.dispatchEvent(new Event("caughtup"));
  });
}
