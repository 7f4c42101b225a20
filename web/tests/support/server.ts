// Starts the real leaderboard server on loopback, serving the site.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export async function startServer(database: string): Promise<{ address: string; stop: () => void }> {
  const site = fileURLToPath(new URL("../../dist", import.meta.url));
  const options = ["--listen", "127.0.0.1:0", "--database", database, "--site", site];
  const server = spawn(process.env.HALMA_SERVER_BINARY ?? "halma-server", options);
  for await (const line of createInterface(server.stdout)) {
    return { address: `${line.slice(line.indexOf("http://"))}/`, stop: () => server.kill() };
  }
  throw new Error("halma-server ended without listening");
}
