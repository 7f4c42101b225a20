// Plays the game with real input in any browser, finding what to tap in the game's description of its screen.

import { expect } from "@playwright/test";

export type Point = [x: number, y: number];

/** The parts of src/app/inspect's snapshot that these tests read. */
export interface Screen {
  screen: string;
  texts: string[];
  undrawn: string[];
  buttons: { id: string; label: string; centre: Point; size: Point; reachable: boolean }[];
  board: Board | null;
  focus: string | null;
  painting: boolean;
  asleep: boolean;
  idle: boolean;
}

export interface Board {
  record: string;
  position: string;
  person_to_move: boolean;
  thinking: boolean;
  over: boolean;
  settled: boolean;
  zoom: number;
  cells: [string, Point][];
  resting: [seat: string, cell: string][];
  airborne: number;
  chosen: string | null;
  marked: string[];
  aim: string | null;
  suggestion: string | null;
}

export function movesOf({ record }: Board): string[] {
  return record.match(/\b[a-q]\d+([-:][a-q]\d+)+/g) ?? [];
}

export function centreOf({ cells }: Board, cell: string): Point {
  const found = cells.find(([name]) => name === cell);
  if (!found) throw new Error(`The board has no ${cell}`);
  return found[1];
}

export abstract class Player {
  abstract tapAt(point: Point): Promise<void>;

  /** The value of a JavaScript expression in the page. */
  protected abstract evaluate<T>(expression: string): Promise<T>;

  /** Forgets the screen first, or the next look could find it as it was before the game saw the tap. */
  private async tapControl(centre: Point): Promise<void> {
    await this.evaluate("delete window.halmaInspector.json");
    await this.tapAt(centre);
  }

  /** Waits for a screen in which `find` finds something. */
  async until<T>(find: (screen: Screen) => T | false | null | undefined): Promise<T> {
    let found: T | false | null | undefined;
    const look = async () => {
      const screen = JSON.parse(
        await this.evaluate("window.halmaInspector?.json ?? 'null'"),
      ) as Screen | null;
      found = screen && find(screen);
      return found ? "found" : { ...screen, board: { ...screen?.board, cells: undefined } };
    };
    await expect.poll(look, { message: `Waiting for ${String(find)}`, intervals: [50] }).toBe("found");
    return found as T;
  }

  async board(condition: (board: Board) => boolean = () => true): Promise<Board> {
    return this.until(({ board }) => board && condition(board) && board);
  }

  /** The screen once nothing moves any more. */
  async still(): Promise<Screen> {
    return this.until((screen) => screen.idle && screen);
  }

  /** The board once that many moves are played and shown, and nobody is thinking. */
  async afterMoves(count: number): Promise<Board> {
    return this.until(({ board, idle }) => idle && board && movesOf(board).length === count && board);
  }

  async shows(words: string): Promise<void> {
    await this.until(({ texts }) => texts.some((text) => text.includes(words)));
  }

  /** No character is shown as a box. */
  async allDrawn(): Promise<void> {
    await this.until(({ undrawn, painting }) => undrawn.length === 0 && !painting);
  }

  /** Waits for a still screen, unless the computer's thinking keeps it awake. */
  async press(label: string): Promise<void> {
    const { centre } = await this.until(
      ({ idle, board, buttons }) =>
        (idle || board?.thinking) && buttons.find((button) => button.label === label && button.reachable),
    );
    await this.tapControl(centre);
  }

  /** Waits for a still screen on which a tap would reach the control with this id, or one that goes on from it. */
  async offers(id: string): Promise<Point> {
    const isIt = (own: string) => own === id || own.startsWith(`${id}/`);
    const { centre } = await this.until(
      ({ idle, buttons }) => idle && buttons.find((button) => isIt(button.id) && button.reachable),
    );
    return centre;
  }

  async push(...ids: string[]): Promise<void> {
    for (const id of ids) await this.tapControl(await this.offers(id));
  }

  /** Taps a move's first and last cell, with no pause between them. */
  async play(move: string): Promise<void> {
    const board = await this.until(({ board, idle }) => idle && board?.person_to_move && board);
    const cells = move.split(/[-:]/);
    for (const cell of [cells[0], cells.at(-1)]) await this.tapAt(centreOf(board, cell ?? ""));
  }
}
