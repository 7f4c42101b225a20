// The Web Worker in which a picture is made. A failure reaches the page as an error event.

import { initSync, makePicture } from "../../build/encoders";
import type { OrderMessage, PictureMessage } from "../encoder-messages";

self.onmessage = ({ data: { module, order } }: MessageEvent<OrderMessage>) => {
  initSync({ module });
  self.postMessage(makePicture(order) satisfies PictureMessage);
};
