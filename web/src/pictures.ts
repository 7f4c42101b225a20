// Keeps the boards that took long to paint for the next visit. src/platform/web/page.rs is the other side.

import { openCache, PICTURES } from "./caches";

const MOST_BYTES = 40_000_000;
/** Pictures are kept only with this much room to spare, so that they never crowd out a saved game. */
const ROOM_BYTES = 10 * MOST_BYTES;

/** Another version may paint differently. */
function address(key: string, bytes: number): string {
  return `pictures/${document.documentElement.dataset.version ?? ""}/${key}/${bytes}`;
}

export async function recallPicture(key: string, bytes: number): Promise<Uint8Array | undefined> {
  const kept = await (await openCache(PICTURES))?.match(address(key, bytes));
  const pixels = await kept?.arrayBuffer();
  return pixels?.byteLength === bytes ? new Uint8Array(pixels) : undefined;
}

async function keep(url: string, pixels: Response): Promise<void> {
  const cache = await openCache(PICTURES);
  if (!cache) return;
  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  if (quota - usage < ROOM_BYTES) return;
  await cache.put(url, pixels);
  let bytes = 0;
  for (const request of [...(await cache.keys())].reverse()) {
    bytes += Number(request.url.split("/").pop());
    if (bytes > MOST_BYTES) await cache.delete(request);
  }
}

export function keepPicture(key: string, pixels: Uint8Array<ArrayBuffer>): void {
  // A zoomed board would push out all the others.
  if (pixels.length > MOST_BYTES / 3) return;
  // Without it, the next visit paints the picture again.
  keep(address(key, pixels.length), new Response(pixels)).catch(() => undefined);
}
