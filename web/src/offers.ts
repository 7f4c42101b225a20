// Offers to keep the player's games safe and to install the app, and says when an update is ready. None interrupts:
// they wait for the title screen, or the first also for a game's ending.

import { element } from "./dom";
import { isAppOfSafari, willBeCleared } from "./eviction";
import { chooseBackup } from "./files";
import { showHowToKeep } from "./keep-dialog";
import { say } from "./language";
import { playersFiles } from "./storage";

/** The keys that note each answer. They are about this browser, so they lie outside the game's files and backups. */
const ANSWERED = {
  install: "halma-install-declined",
  keep: "halma-keep-offered",
  bring: "halma-bring-offered",
};
/** The offer returns, as the danger stays, and what is played after a backup is not in it. */
const KEEP_AGAIN_AFTER_MS = 24 * 60 * 60 * 1000;

type Kind = keyof typeof ANSWERED;
type InstallPrompt = Event & { prompt: () => Promise<unknown> };

interface Offer {
  words: string;
  yes: [label: string, accept: () => unknown];
  forget: () => void;
}

let installPrompt: InstallPrompt | undefined;
let [isAtTitle, isAtEnding, hasUpdate] = [false, false, false];
/** The answers of this visit, in case storage is blocked or full. */
const answeredHere = new Map<Kind, number>();

/** When the offer was last answered, in milliseconds since 1970, or 0 for never. */
function lastAnswer(kind: Kind): number {
  try {
    return answeredHere.get(kind) ?? Number(localStorage.getItem(ANSWERED[kind]));
  } catch {
    return 0;
  }
}

function noteAnswer(kind: Kind): void {
  answeredHere.set(kind, Date.now());
  try {
    localStorage.setItem(ANSWERED[kind], String(Date.now()));
  } catch {
    // The next visit asks again.
  }
}

function bestOffer(): Offer | undefined {
  const offer = (kind: Kind, words: string, ...yes: Offer["yes"]) => ({
    words,
    yes,
    forget: () => noteAnswer(kind),
  });
  const files = playersFiles();
  if (
    files.length > 0 &&
    willBeCleared() &&
    Math.abs(Date.now() - lastAnswer("keep")) > KEEP_AGAIN_AFTER_MS
  ) {
    return offer("keep", say("page_at_risk"), say("page_keep"), showHowToKeep);
  }
  if (!isAtTitle) return undefined;
  if (hasUpdate) {
    const yes: Offer["yes"] = [say("page_update"), () => location.reload()];
    return { words: say("page_update_ready"), yes, forget: () => (hasUpdate = false) };
  }
  if (files.length === 0 && isAppOfSafari() && !lastAnswer("bring")) {
    // A yes is not noted, so that the next start asks again if no file was chosen.
    const restore = () => (localStorage.removeItem(ANSWERED.bring), chooseBackup());
    return offer("bring", say("page_bring_games"), say("restore"), restore);
  }
  // Someone who has finished a ranked game, or begun a second of any kind, may be back.
  const count = (kind: string) => files.filter((name) => name.startsWith(kind)).length;
  if (installPrompt && (count("result-") > 0 || count("game-") > 1) && !lastAnswer("install")) {
    return offer("install", say("page_install_offer"), say("page_install"), () => installPrompt?.prompt());
  }
  return undefined;
}

function refresh(): void {
  const offer = isAtTitle || isAtEnding ? bestOffer() : undefined;
  element("offer").hidden = !offer;
  if (!offer) return;
  const answer = (accept?: () => unknown) => () => {
    offer.forget();
    accept?.();
    refresh();
  };
  element("offer-words").textContent = offer.words;
  Object.assign(element("offer-yes"), { textContent: offer.yes[0], onclick: answer(offer.yes[1]) });
  element("offer-no").onclick = answer();
}

export function setAtEnding(isThere: boolean): void {
  if (isAtEnding === isThere) return;
  isAtEnding = isThere;
  refresh();
}

export function setAtTitle(isThere: boolean): void {
  if (isAtTitle === isThere) return;
  isAtTitle = isThere;
  refresh();
}

export function offerUpdate(): void {
  hasUpdate = true;
  refresh();
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event as InstallPrompt;
  refresh();
});
addEventListener("appinstalled", () => {
  installPrompt = undefined;
  refresh();
});
