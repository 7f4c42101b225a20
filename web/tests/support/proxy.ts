// A bad network in front of the server. It delays, drops and repeats the requests of online tables.

import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const FAULTS = ["drop the answer", "repeat late", "drop the request", "delay", "repeat at once"] as const;
export type Fault = (typeof FAULTS)[number];

const DELAY_MS = 700;
const LATE_MS = 4000;

export class BadProxy {
  /** No request for a table gets through. */
  isCut = false;
  /** What has been done to moves. */
  readonly faults = new Set<Fault>();
  private readonly counts = new Map<string, number>();
  private readonly server = createServer((incoming, outgoing) => {
    this.pass(incoming, outgoing).catch(() => outgoing.destroy());
  });

  constructor(private readonly target: string) {}

  async listen(): Promise<string> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  /** Each kind of request meets every fault in turn. */
  private nextFault({ method, url = "" }: IncomingMessage): Fault | undefined {
    if (!url.startsWith("/api/v1/tables")) return undefined;
    if (this.isCut) return "drop the request";
    const kind = method === "GET" ? "looking" : (url.split("/").at(-1) ?? "");
    const count = this.counts.get(kind) ?? 0;
    this.counts.set(kind, count + 1);
    const fault = FAULTS[count % FAULTS.length];
    if (fault && kind === "moves") this.faults.add(fault);
    return fault;
  }

  private async pass(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const [fault, body, gone] = [this.nextFault(incoming), await buffer(incoming), new AbortController()];
    const { method, headers, url = "" } = incoming;
    if (method === "GET") outgoing.on("close", () => gone.abort());
    const send = () =>
      new Promise<IncomingMessage>((resolve, reject) => {
        const options = { method, headers, signal: gone.signal, agent: false };
        request(new URL(url, this.target), options, resolve).on("error", reject).end(body);
      });
    const repeat = (after: number) =>
      sleep(after)
        .then(send)
        .then(buffer)
        .catch(() => undefined);

    if (fault === "drop the request") throw new Error(fault);
    if (fault === "repeat late" || fault === "repeat at once")
      void repeat(fault === "repeat late" ? LATE_MS : 0);
    if (fault === "delay") await sleep(DELAY_MS);
    const answer = await send();
    const text = await buffer(answer);
    if (fault === "drop the answer" || (fault && this.isCut)) throw new Error(fault);
    if (fault === "delay") await sleep(DELAY_MS);
    // On a connection that it has used before, a browser would send a dropped request again by itself.
    outgoing.writeHead(answer.statusCode ?? 502, { ...answer.headers, connection: "close" }).end(text);
  }
}
