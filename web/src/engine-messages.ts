// What passes between the page and the engine's worker.

export interface Question {
  engine: WebAssembly.Module;
  /** The game so far, as a `.halma` file. */
  record: string;
  /** A level, or another of the questions that crates/worker describes. */
  level: string;
}

/** The move or other answer as text, or nothing if the game is over. */
export interface Answer {
  move: string | undefined;
}
