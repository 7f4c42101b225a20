// Finished games, played by the desktop's engine.

import { desktopMove } from "./cli";

/** A game on 8×8 that Normal, in a person's seat, wins against Easy with its own move. */
export async function wonGame(): Promise<{ moves: string[]; seed: number }> {
  for (let seed = 1; ; seed++) {
    const match = { variant: "halma8", seats: "human easy", seed: String(seed) };
    const moves: string[] = [];
    let move;
    while ((move = await desktopMove(match, moves.length % 2 ? "easy" : "normal", moves)) !== "none") {
      moves.push(move);
    }
    if (moves.length % 2) return { moves, seed };
  }
}
