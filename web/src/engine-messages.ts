// What passes between the page and the engine's worker.

export interface Question {
  engine: WebAssembly.Module;
  /** The game so far, as a `.halma` file. */
  record: string;
  level: string;
}

/** The move's text, or nothing if the game is over. */
export interface Answer {
  move: string | undefined;
}
