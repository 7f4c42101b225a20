// Asks the desktop's engine, through halma-cli, what it would play, and for a day's puzzle.

import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";

export interface Match {
  variant: string;
  seats: string;
  seed: string;
}

const CLI = process.env.HALMA_CLI ?? "halma-cli";

export interface Puzzle {
  position: string;
  solution: string[];
}

export function desktopPuzzle(date: string): Puzzle {
  return JSON.parse(execFileSync(CLI, ["puzzle", "--date", date], { encoding: "utf8" })) as Puzzle;
}

export async function desktopMove(match: Match, level: string, moves: string[]): Promise<string> {
  const cli = spawn(CLI, ["ugi"]);
  const options = Object.entries({ Variant: match.variant, Level: level, Seed: match.seed });
  for (const [name, value] of options) cli.stdin.write(`setoption name ${name} value ${value}\n`);
  cli.stdin.write(`position startpos ${moves.length > 0 ? "moves" : ""} ${moves.join(" ")}\ngo\n`);
  try {
    for await (const line of createInterface(cli.stdout)) {
      if (line.startsWith("info string error")) throw new Error(line);
      if (line.startsWith("bestmove ")) return line.slice("bestmove ".length);
    }
    throw new Error("halma-cli ended without a move");
  } finally {
    cli.stdin.end("quit\n");
  }
}
