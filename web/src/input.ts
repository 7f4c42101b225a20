// The game hears of pointers and keys only at the canvas, so this passes on what lands on the elements over it.

import { element } from "./dom";
import { isAhead, isPressable, layer, partOf } from "./elements";
import { send } from "./signals";

/** The keys that the browser must not also act on. It keeps its own, such as reload and zoom. */
const PLAIN = /^(Tab|Arrow\w+| |PageUp|PageDown|Home|End)$/;
const WITH_COMMAND = /^[yz]$/i;

const canvas = element("game");

/** Whether a screen reader has made the event up, as TalkBack and VoiceOver do before a click. */
function isMadeUp({ width, pressure, pointerType, type }: PointerEvent): boolean {
  const isPressedWithNoForce = type === "pointerdown" && pointerType === "mouse" && pressure === 0;
  return width < 1 || (isPressedWithNoForce && navigator.userAgent.includes("Android"));
}

function passOn(event: PointerEvent): void {
  const copy = new PointerEvent(event.type, event);
  // Where a browser has these, winit reads a move only from them, and a copy has none.
  if ("getCoalescedEvents" in copy) copy.getCoalescedEvents = () => [copy];
  canvas.dispatchEvent(copy);
}

function passOnPointers(): void {
  /** The pointers whose press the canvas has had. */
  const pressed = new Set<number>();
  let [isAnswered, isMisplaced] = [false, false];

  layer.addEventListener("pointerdown", (event) => {
    // The game would find something else at that point.
    isMisplaced = isAhead(partOf(event.target));
    if (isMisplaced || isMadeUp(event)) return;
    pressed.add(event.pointerId);
    passOn(event);
    // The element may be gone before the finger lifts.
    if (event.pointerType === "touch") canvas.setPointerCapture(event.pointerId);
  });
  layer.addEventListener("pointermove", passOn);
  for (const type of ["pointerup", "pointercancel"] as const) {
    layer.addEventListener(type, (event) => pressed.has(event.pointerId) && passOn(event));
    canvas.addEventListener(type, ({ pointerId }) => {
      // A click in the same task is part of this press.
      isAnswered = pressed.delete(pointerId);
      setTimeout(() => (isAnswered = false));
    });
  }
  layer.addEventListener("pointerleave", (event) =>
    canvas.dispatchEvent(new PointerEvent("pointerout", event)),
  );
  layer.addEventListener("wheel", (event) => canvas.dispatchEvent(new WheelEvent("wheel", event)), {
    passive: true,
  });
  layer.addEventListener("click", ({ target }) => {
    const part = partOf(target);
    if (isPressable(part) && !isAnswered) send(`press ${part.id}`);
  });
  canvas.addEventListener("pointerdown", () => partOf(document.activeElement)?.node.blur());
  // A tap is followed by a mouse's press and click. Those would land on whatever the tap has just opened.
  for (const type of ["touchstart", "mousedown", "contextmenu"]) {
    element("canvas-frame").addEventListener(
      type,
      (event) => event.cancelable && !(isMisplaced && type === "touchstart") && event.preventDefault(),
      { passive: false },
    );
  }
  new MutationObserver(() => (layer.style.cursor = canvas.style.cursor)).observe(canvas, {
    attributeFilter: ["style"],
  });
}

function passOnKey(event: KeyboardEvent): void {
  const { target, key, type } = event;
  const part = partOf(target);
  if (target !== document.body && !part) return;
  const isOnControl = part?.role === "slider" || isPressable(part);
  const hasCommand = event.ctrlKey || event.metaKey;
  // From a control, Tab is the browser's. Before that it goes to where the game wants the keyboard to start.
  if (key === "Tab" && isOnControl) return;
  if (type === "keydown" && !event.altKey && (hasCommand ? WITH_COMMAND : PLAIN).test(key))
    event.preventDefault();
  if (isPressable(part) && !hasCommand && (key === "Enter" || key === " ")) {
    if (type === "keydown" && !event.repeat) send(`press ${part.id}`);
  } else canvas.dispatchEvent(new KeyboardEvent(type, event));
}

/** Call this once the game has its canvas, which it makes focusable. */
export function passOnInput(): void {
  canvas.removeAttribute("tabindex");
  canvas.blur();
  canvas.dispatchEvent(new FocusEvent("focus"));
  for (const type of ["focus", "blur"])
    addEventListener(type, () => canvas.dispatchEvent(new FocusEvent(type)));
  for (const type of ["keydown", "keyup"] as const) document.addEventListener(type, passOnKey);
  passOnPointers();
}
