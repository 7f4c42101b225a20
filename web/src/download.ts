// Fetches and compiles the game and the engine, counting the bytes as they come.

import { keepForOffline } from "./offline";

export interface Asset {
  url: string;
  /** The file's size before any compression, as that is what a page can count. */
  bytes: number;
}

export type Assets = Record<"game" | "engine" | "engineScript", Asset>;

export interface Downloads {
  game: WebAssembly.Module;
  engine: WebAssembly.Module;
  engineScript: string;
}

export async function download(
  assets: Assets,
  onProgress: (received: number, total: number) => void,
): Promise<Downloads> {
  const total = Object.values(assets).reduce((sum, asset) => sum + asset.bytes, 0);
  let received = 0;
  const count = (bytes: number) => onProgress((received += bytes), total);
  const compile = (response: Response) => WebAssembly.compileStreaming(response);
  const [game, engine, engineScript] = await Promise.all([
    load(assets.game, "application/wasm", count, compile),
    load(assets.engine, "application/wasm", count, compile),
    load(assets.engineScript, "text/javascript", count, (response) => response.text()),
  ]);
  return { game, engine, engineScript };
}

/** Fetches one file. It sets the type itself, as not every host knows that of wasm. */
async function load<T>(
  { url, bytes }: Asset,
  type: string,
  count: (bytes: number) => void,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${url}: the server answered ${status}`);
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const response = new Response(body.pipeThrough(meter), { headers: { "Content-Type": type } });
  const copy = response.clone();
  const result = read(response);
  // Waits for both, so that a broken download is not blamed on the compiler.
  const [file] = await Promise.all([copy.arrayBuffer(), result.catch(() => undefined)]);
  if (file.byteLength !== bytes) {
    throw new Error(`${url}: the server sent ${file.byteLength} bytes instead of ${bytes}`);
  }
  keepForOffline(url, file);
  return result;
}
