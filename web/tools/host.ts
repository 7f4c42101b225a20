// A plain static host on this computer, for trying, testing and measuring the site.

import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const DIST = fileURLToPath(new URL("../dist", import.meta.url));
/** No type for wasm, like the least helpful of hosts. */
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript" };

export class Host {
  /** By path. Tests change these, as a deployment would. */
  readonly files = new Map<string, Buffer>();
  /** Every file that has been sent, with its size on the wire. */
  readonly sent: { path: string; bytes: number }[] = [];
  /** Answers for a path instead of its file. */
  readonly overrides = new Map<string, (response: ServerResponse) => void>();
  private readonly server = createServer((request, response) => this.answer(request, response));

  constructor(
    private readonly base = "/",
    site = DIST,
  ) {
    if (!existsSync(site)) throw new Error(`There is no site in ${site}. Build it with scripts/build-web.`);
    for (const entry of readdirSync(site, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      if (entry.isFile()) this.files.set(relative(site, path), readFileSync(path));
    }
  }

  /** Returns the site's address. */
  async listen(port = 0): Promise<string> {
    await once(this.server.listen(port, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${this.base}`;
  }

  /** The path of the file in `assets/` that starts with `name`. */
  assetPath(name: string): string {
    const path = [...this.files.keys()].find(
      (path) => path.startsWith(`assets/${name}`) && !path.endsWith(".br"),
    );
    if (!path) throw new Error(`The site has no ${name}`);
    return path;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const [url = ""] = (request.url ?? "").split("?");
    const path = url.slice(this.base.length) || "index.html";
    const override = this.overrides.get(path);
    if (override) return override(response);
    const packed = request.headers["accept-encoding"]?.includes("br") && this.files.get(`${path}.br`);
    const file = packed || this.files.get(path);
    if (!url.startsWith(this.base) || !file) return void response.writeHead(404).end("Not found");
    if (packed) response.setHeader("Content-Encoding", "br");
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    response.end(file);
    this.sent.push({ path, bytes: file.length });
  }
}
