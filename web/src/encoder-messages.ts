// What passes between the page and the worker that makes a picture. crates/picture defines the JSON.

export interface OrderMessage {
  module: ArrayBuffer;
  /** An `Order`, as JSON. */
  order: string;
}

/** Each percentage that is done, and then the file. */
export type PictureMessage = number | Uint8Array;
