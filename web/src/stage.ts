// The canvas: its size, its safe area and its graphics context.

import { showTrouble } from "./curtain";
import { element } from "./dom";

/** The longest side that WebGL 2 can draw here, in pixels, or nothing if there is no WebGL 2. */
export function largestTexture(): number | undefined {
  const gl = document.createElement("canvas").getContext("webgl2");
  const side = gl?.getParameter(gl.MAX_TEXTURE_SIZE) as number | undefined;
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

export function setStage(largestSide: number): void {
  const limitSize = () => {
    const { style } = element("stage");
    style.maxWidth = style.maxHeight = `${Math.floor(largestSide / devicePixelRatio) - 1}px`;
  };
  limitSize();
  addEventListener("resize", limitSize);
  element("game").addEventListener("contextmenu", (event) => event.preventDefault());
  element("game").addEventListener("webglcontextlost", () => showTrouble("graphicsLost"));
}

let margins: number[] = [];

export function safeArea(): number[] {
  return margins;
}

export function watchSafeArea(onChange: () => void): void {
  const probe = element("safe-area");
  const measure = () => {
    const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(probe);
    margins = [paddingLeft, paddingRight, paddingTop, paddingBottom].map(parseFloat);
    onChange();
  };
  new ResizeObserver(measure).observe(probe);
  // Turning a phone end over end moves the notch, but resizes nothing.
  addEventListener("orientationchange", () => requestAnimationFrame(measure));
}
