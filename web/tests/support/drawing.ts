// Drawing in software takes most of a test's time, and only the tests marked `@drawn` are about it.

/** WebGL takes every call as before, but fills no pixels. For `addInitScript`. */
export function skipDrawing(): void {
  const calls = [
    "drawArrays",
    "drawArraysInstanced",
    "drawElements",
    "drawElementsInstanced",
    "blitFramebuffer",
  ];
  for (const name of calls) Reflect.set(WebGL2RenderingContext.prototype, name, () => undefined);
}
