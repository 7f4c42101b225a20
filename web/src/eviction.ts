// Whether the browser will clear the storage by itself.
//
// Safari, and every other browser on iOS, does so after seven days of use without a visit. It spares only an
// installed app, whose storage is apart from the browser's.

const isWebKit = navigator.vendor.startsWith("Apple");
let [hasAsked, isKept] = [false, false];

/** The storage manager, which browsers do not offer on plain HTTP. */
const manager = "storage" in navigator && "persist" in navigator.storage ? navigator.storage : undefined;

function note(answer: Promise<boolean> | undefined): void {
  answer?.then((yes) => (isKept ||= yes)).catch(() => undefined);
}

note(manager?.persisted());

/** Asks the browser to keep the storage. Firefox asks the player, so this waits until there is something to keep. */
export function askToKeep(): void {
  if (!hasAsked) note(manager?.persist());
  hasAsked = true;
}

export function isAppOfSafari(): boolean {
  return isWebKit && "standalone" in navigator && navigator.standalone === true;
}

export function willBeCleared(): boolean {
  return isWebKit && !isKept && !isAppOfSafari();
}
