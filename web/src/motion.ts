// The browser's setting for motion, which the game follows until the player chooses.

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersReducedMotion(): boolean {
  return reduced.matches;
}
