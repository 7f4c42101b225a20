// What passes between the page and the engine's worker. crates/worker defines the JSON.

export interface QuestionMessage {
  engine: WebAssembly.Module;
  /** A `Question`, as JSON. */
  question: string;
}

export interface AnswerMessage {
  /** An `Answer` as JSON, which is `null` if there is none. */
  answer: string;
}
