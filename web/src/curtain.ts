// The screen in front of the game: progress while it loads, and a way back when it fails.

import { element } from "./dom";
import { setOpenGame } from "./storage";

const TROUBLES = {
  download: {
    headline: "The game could not be downloaded",
    advice: "Check your connection, then try again. Your saved games are safe.",
    retry: "Try again",
  },
  noWasm: {
    headline: "This browser cannot run the game",
    advice: "The game needs WebAssembly, which is switched off or too old here. Try an up-to-date browser.",
    retry: "Try again",
  },
  noWebGl: {
    headline: "This browser cannot draw the game",
    advice: "The game needs WebGL 2. Turn on graphics acceleration in the settings, or try another browser.",
    retry: "Try again",
  },
  graphicsLost: {
    headline: "The graphics were interrupted",
    advice: "The browser has reset its graphics. Games are saved after every move, so you can carry on.",
    retry: "Back to the game",
  },
  crash: {
    headline: "Something went wrong",
    advice: "The game has stopped. Games are saved after every move, so you can carry on.",
    retry: "Back to the game",
  },
};

const curtain = element("curtain");

export function showProgress(received: number, total: number): void {
  const percent = Math.min(100, Math.floor((100 * received) / total));
  element("progress").setAttribute("value", String(percent / 100));
  element("status").textContent = percent < 100 ? `Loading… ${percent}%` : "Setting out the marbles…";
}

function isTroubled(): boolean {
  return curtain.classList.contains("troubled");
}

export function raiseCurtain(): void {
  if (isTroubled()) return;
  curtain.classList.add("raised");
  element("game").focus();
}

/** Only the first trouble is shown, as the others follow from it. */
export function showTrouble(kind: keyof typeof TROUBLES, details = ""): void {
  if (isTroubled()) return;
  curtain.className = "troubled";
  for (const [id, text] of Object.entries({ ...TROUBLES[kind], details })) element(id).textContent = text;
  element("loading").hidden = true;
  element("trouble").hidden = false;
  element("technical").hidden = !details;
  element("stage").inert = true;
  // In case it is the open game that causes the crash.
  element("title-screen").hidden = kind !== "crash";
  element("title-screen").onclick = () => {
    setOpenGame(undefined);
    location.reload();
  };
  element("retry").onclick = () => location.reload();
  element("retry").focus();
}

export function reportCrash(details: string): void {
  if (!isTroubled()) console.error(details);
  showTrouble("crash", details);
}
