// The Web Worker in which the computer thinks. A failure reaches the page as an error event.

import { chooseMove, initSync } from "../../build/engine";
import type { Answer, Question } from "../engine-messages";

self.onmessage = ({ data: { engine, record, level } }: MessageEvent<Question>) => {
  initSync({ module: engine });
  self.postMessage({ move: chooseMove(record, level) } satisfies Answer);
};
