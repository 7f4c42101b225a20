// The Web Worker in which the computer thinks. A failure reaches the page as an error event.

import { answerJson, initSync } from "../../build/engine";
import type { AnswerMessage, QuestionMessage } from "../engine-messages";

self.onmessage = ({ data: { engine, question } }: MessageEvent<QuestionMessage>) => {
  initSync({ module: engine });
  self.postMessage({ answer: answerJson(question) } satisfies AnswerMessage);
};
