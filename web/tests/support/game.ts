// Plays the game in a page with real input, finding what to tap in the game's description of its screen.

import { type CDPSession, expect, type Page } from "@playwright/test";

export type Point = [x: number, y: number];

/** The parts of src/app/inspect's snapshot that these tests read. */
export interface Screen {
  screen: string;
  texts: string[];
  buttons: { id: string; label: string; centre: Point; size: Point; reachable: boolean }[];
  board: Board | null;
  focus: string | null;
  painting: boolean;
  asleep: boolean;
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

export class Game {
  private devTools?: CDPSession;

  constructor(
    readonly page: Page,
    private readonly address: string,
    private readonly hasTouch: boolean,
  ) {}

  async visit(query: object = {}): Promise<void> {
    await this.page.goto(`${this.address}?${new URLSearchParams({ ...query }).toString()}`);
  }

  async open(query: object = {}): Promise<void> {
    await this.visit(query);
    await this.loaded();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.loaded();
  }

  /** Taps one of the page's own buttons, all of which load it again. */
  async retry(name: string): Promise<void> {
    await Promise.all([this.page.waitForEvent("load"), this.page.getByRole("button", { name }).tap()]);
  }

  async loaded(): Promise<void> {
    await expect(this.page.locator("#curtain")).toBeHidden();
  }

  /** Waits for a screen in which `find` finds something. */
  async until<T>(find: (screen: Screen) => T | false | null | undefined): Promise<T> {
    let found: T | false | null | undefined;
    const look = async () => {
      const screen = JSON.parse(
        await this.page.evaluate(() => window.halmaInspector?.json ?? "null"),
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
    return this.until((screen) => screen.asleep && screen);
  }

  /** The board once that many moves are played and shown, and nobody is thinking. */
  async afterMoves(count: number): Promise<Board> {
    return this.until(({ board, asleep }) => asleep && board && movesOf(board).length === count && board);
  }

  async shows(words: string): Promise<void> {
    await this.until(({ texts }) => texts.some((text) => text.includes(words)));
  }

  async tapAt([x, y]: Point): Promise<void> {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Waits for a still screen, unless the computer's thinking keeps it awake. */
  async press(label: string): Promise<void> {
    const { centre } = await this.until(
      ({ asleep, board, buttons }) =>
        (asleep || board?.thinking) && buttons.find((button) => button.label === label && button.reachable),
    );
    await this.tapAt(centre);
  }

  /** Waits for a still screen on which a tap would reach the control with this id, or one that goes on from it. */
  async offers(id: string): Promise<Point> {
    const isIt = (own: string) => own === id || own.startsWith(`${id}/`);
    const { centre } = await this.until(
      ({ asleep, buttons }) => asleep && buttons.find((button) => isIt(button.id) && button.reachable),
    );
    return centre;
  }

  async push(...ids: string[]): Promise<void> {
    for (const id of ids) await this.tapAt(await this.offers(id));
  }

  /** Taps a move's first and last cell, with no pause between them. */
  async play(move: string): Promise<void> {
    const board = await this.until(({ board, asleep }) => asleep && board?.person_to_move && board);
    const cells = move.split(/[-:]/);
    for (const cell of [cells[0], cells.at(-1)]) await this.tapAt(centreOf(board, cell ?? ""));
  }

  async chromium(): Promise<CDPSession> {
    return (this.devTools ??= await this.page.context().newCDPSession(this.page));
  }

  /** Puts fingers down at the first set of points, moves them through the others, and lifts them. */
  async swipe(...steps: Point[][]): Promise<void> {
    const chromium = await this.chromium();
    for (const [step, fingers] of steps.entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await chromium.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await chromium.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}
