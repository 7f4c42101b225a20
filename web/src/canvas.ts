// The canvas: its size, its safe area and its graphics context.

import { showError } from "./curtain";
import { element } from "./dom";
import { largestTexture } from "./drawing";
import { send } from "./signals";

/**
 * winit sizes the canvas by its device pixels. Where Chromium emulates a phone it reports those of the real
 * screen, which do not fit `devicePixelRatio`, and the game would be laid out for a fraction of its width.
 */
function correctEmulatedPixels(): void {
  const [{ prototype }, name] = [ResizeObserverEntry, "devicePixelContentBoxSize"];
  const original = Object.getOwnPropertyDescriptor(prototype, name);
  if (!original) return;
  Object.defineProperty(prototype, name, {
    get(this: ResizeObserverEntry) {
      const reported = original.get?.call(this) as [ResizeObserverSize];
      const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
      const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
      return Math.abs(reported[0].inlineSize - inlineSize) <= 1 ? reported : [{ inlineSize, blockSize }];
    },
  });
}

export function setUpCanvas(): void {
  const largestSide = largestTexture();
  correctEmulatedPixels();
  const limitSize = () => {
    const { style } = element("canvas-frame");
    style.maxWidth = style.maxHeight = `${Math.floor(largestSide / devicePixelRatio) - 1}px`;
  };
  limitSize();
  addEventListener("resize", limitSize);
  element("game").addEventListener("webglcontextlost", () => showError("graphicsLost"));
  watchSafeArea();
}

export function canvasRoom(): number[] {
  const { clientWidth, clientHeight } = element("canvas-frame");
  return [clientWidth, clientHeight].map((side) => Math.max(side, 1));
}

let margins: number[] = [];

export function safeArea(): number[] {
  return margins;
}

function watchSafeArea(): void {
  const probe = element("safe-area");
  const measure = () => {
    const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(probe);
    margins = [paddingLeft, paddingRight, paddingTop, paddingBottom].map(parseFloat);
    send("margins");
  };
  new ResizeObserver(measure).observe(probe);
  // Turning a phone end over end moves the notch, but resizes nothing.
  addEventListener("orientationchange", () => requestAnimationFrame(measure));
}
