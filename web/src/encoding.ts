// Fetches the encoders when a picture is first wanted, and has a Web Worker make it.
// src/platform/web/encoders.rs is the other side.

import { ENCODERS, openCache } from "./caches";
import type { Asset } from "./download";
import type { OrderMessage, PictureMessage } from "./encoder-messages";

/** Set by tools/assemble.ts. */
declare const ENCODER_FILES: Record<"module" | "script", Asset>;

const PATIENCE_MS = 60_000;

type News = PictureMessage | "unfetched" | "outdated" | "failed";

/** The site has a newer release, without this page's encoders. */
class OutdatedError extends Error {}

/** Held in memory, as a browser may have no cache. */
let encoders: Promise<{ module: ArrayBuffer; scriptUrl: string }> | undefined;

async function fetchFile({ url, bytes }: Asset): Promise<ArrayBuffer> {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), PATIENCE_MS);
  const response = await fetch(url, { signal: controller.signal });
  if (response.status === 404) throw new OutdatedError(url);
  const file = await response.arrayBuffer();
  // A network's sign-in page must not be kept.
  if (file.byteLength !== bytes) throw new Error(`${url} is not what was asked for`);
  return file;
}

/** Keeps the files where the service worker finds them offline, in place of another version's. */
async function keep(files: [Asset, ArrayBuffer][]): Promise<void> {
  const cache = await openCache(ENCODERS);
  if (!cache) return;
  const isCurrent = (request: Request) => files.some(([{ url }]) => request.url.endsWith(url));
  for (const request of await cache.keys()) if (!isCurrent(request)) await cache.delete(request);
  for (const [{ url }, file] of files) await cache.put(url, new Response(file));
}

async function fetchEncoders() {
  const [module, script] = await Promise.all([
    fetchFile(ENCODER_FILES.module),
    fetchFile(ENCODER_FILES.script),
  ]);
  await keep([
    [ENCODER_FILES.module, module],
    [ENCODER_FILES.script, script],
  ]).catch(() => undefined);
  return { module, scriptUrl: URL.createObjectURL(new Blob([script], { type: "text/javascript" })) };
}

export class Encoding {
  private worker?: Worker;
  private isCancelled = false;
  /** Only the latest counts, as none follows the file or a failure. */
  private news?: News;
  private onNews?: () => void;

  constructor(order: string) {
    this.start(order).catch(() => this.tell("failed"));
  }

  /** Resolves to a percentage, to the file, or to why there will be none. */
  async next(): Promise<News> {
    while (this.news === undefined) await new Promise<void>((resolve) => (this.onNews = resolve));
    const { news } = this;
    this.news = undefined;
    return news;
  }

  cancel(): void {
    this.isCancelled = true;
    this.worker?.terminate();
  }

  private async start(order: string): Promise<void> {
    const fetched = await (encoders ??= fetchEncoders()).catch((error: unknown) => {
      encoders = undefined;
      this.tell(error instanceof OutdatedError ? "outdated" : "unfetched");
    });
    if (!fetched || this.isCancelled) return;
    this.worker = new Worker(fetched.scriptUrl);
    this.worker.onmessage = ({ data }: MessageEvent<PictureMessage>) => this.tell(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.tell("failed");
    };
    this.worker.postMessage({ module: fetched.module, order } satisfies OrderMessage);
  }

  private tell(news: News): void {
    this.news = news;
    this.onNews?.();
  }
}
