// Has a Web Worker answer a question for the engine, and replaces the worker if it dies.

import { reportCrash } from "./curtain";
import type { AnswerMessage, QuestionMessage } from "./engine-messages";

/** How long to wait, as a worker that the browser has killed says nothing. Each try doubles it, for slow devices. */
const PATIENCE_MS = 10_000;
const TRIES = 5;

// Held in memory, so that starting a worker never depends on the network or on an update.
let engine: WebAssembly.Module;
let scriptUrl: string;
let idleWorker: Worker | undefined;

export function provideEngine(module: WebAssembly.Module, script: string): void {
  engine = module;
  scriptUrl = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

export class Search {
  /** Resolves to the answer's JSON, or to nothing if the search is cancelled. */
  readonly answer: Promise<string | undefined>;
  private resolve!: (answer: string | undefined) => void;
  private worker?: Worker;
  private watchdog?: number;
  private tries = 0;

  constructor(private readonly question: string) {
    this.answer = new Promise((resolve) => (this.resolve = resolve));
    this.ask();
  }

  /** A busy worker reads no messages, so it is ended. Does nothing once there is an answer. */
  cancel(): void {
    this.release()?.terminate();
    this.resolve(undefined);
  }

  private ask(): void {
    const worker = (this.worker = idleWorker ?? new Worker(scriptUrl));
    idleWorker = undefined;
    worker.onmessage = ({ data }: MessageEvent<AnswerMessage>) => {
      idleWorker?.terminate();
      idleWorker = this.release();
      this.resolve(data.answer);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.askAgain(event.message || "its worker did not start");
    };
    this.watchdog = window.setTimeout(() => this.askAgain("no answer"), PATIENCE_MS * 2 ** this.tries++);
    worker.postMessage({ engine, question: this.question } satisfies QuestionMessage);
  }

  private askAgain(reason: string): void {
    this.release()?.terminate();
    if (this.tries < TRIES) this.ask();
    else reportCrash(`The computer player failed ${TRIES} times: ${reason}`);
  }

  private release(): Worker | undefined {
    const { worker } = this;
    if (worker) worker.onmessage = worker.onerror = null;
    this.worker = undefined;
    clearTimeout(this.watchdog);
    return worker;
  }
}
