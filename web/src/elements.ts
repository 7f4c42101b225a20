// Lays a transparent element over each part of the screen, for screen readers and the keyboard.
// src/app/web/elements.rs is the other side.

import { element } from "./dom";
import { send } from "./signals";

interface Description {
  id: number;
  role: string;
  name: string;
  description: string | null;
  chosen: boolean | null;
  disabled: boolean;
  /** A slider's value, its most and its step. A page has how far it has scrolled, and how far it can. */
  range: [number, number, number] | null;
}

interface Update {
  places: [id: number, group: number | null, box: number[]][];
  parts: Description[];
  focused: number | null;
}

interface Part extends Description {
  node: HTMLElement;
  box?: string;
}

/** The ARIA role of each kind of part that is not named for its own. */
const ROLES: Record<string, string | null> = {
  text: null,
  page: null,
  slider: null,
  screen: "group",
  board: "group",
};
const PRESSED = ["button", "switch", "radio"];
const WRITTEN = ["text", "heading", ...PRESSED];

export const layer = element("elements");
const parts = new Map<number, Part>();
let gamesFocus: number | null = null;

export function partOf(target: EventTarget | null): Part | undefined {
  return target instanceof HTMLElement ? parts.get(Number(target.dataset.part)) : undefined;
}

export function isPressable(part: Part | undefined): part is Part & { disabled: false } {
  return part !== undefined && PRESSED.includes(part.role) && !part.disabled;
}

/** Whether a screen reader has scrolled the part's page, and the game has not yet followed. */
export function isAhead(part: Part | undefined): boolean {
  const page = partOf(part?.node.closest("[data-role=page]") ?? null);
  return !!page?.range && Math.abs(page.node.scrollTop - page.range[0]) > 1;
}

function set(
  node: HTMLElement,
  attribute: string,
  value: string | number | boolean | null | undefined,
): void {
  if (value === null || value === undefined) node.removeAttribute(attribute);
  else if (node.getAttribute(attribute) !== String(value)) node.setAttribute(attribute, String(value));
}

function describe(description: Description): void {
  const { id, role, name, chosen, disabled, range } = description;
  const old = parts.get(id);
  const kept = old?.role === role ? old : undefined;
  if (!kept) old?.node.remove();
  const node = kept?.node ?? document.createElement({ slider: "input", text: "p" }[role] ?? "div");
  parts.set(id, { ...kept, ...description, node });
  Object.assign(node.dataset, { part: id, role });
  set(node, "role", role in ROLES ? ROLES[role] : role);
  if (!WRITTEN.includes(role)) set(node, "aria-label", name || null);
  else if (node.textContent !== name) node.textContent = name;
  set(node, "aria-description", description.description);
  set(node, role === "button" ? "aria-pressed" : "aria-checked", chosen);
  set(node, "aria-disabled", disabled || null);
  set(node, "aria-modal", role === "dialog" || null);
  if (role === "slider" && range)
    Object.assign(node, { type: "range", max: range[1], step: range[2], value: range[0] });
  if (role === "page" && range) node.style.setProperty("--beyond", `${range[1]}px`);
}

/**
 * Puts a group's members in order. A screen reader loses its place on one that is moved, so as many as can stay where
 * they are, and always the one with the focus.
 */
function arrange(group: HTMLElement, members: HTMLElement[]): void {
  const now = [...group.children];
  if (members.every((member, index) => now[index] === member)) return;
  // For each member, the heaviest run that ends with it and is in order already.
  const runs: { place: number; weight: number; nodes: HTMLElement[] }[] = [
    { place: -1, weight: 0, nodes: [] },
  ];
  const heaviest = (all: typeof runs) => all.reduce((best, run) => (run.weight > best.weight ? run : best));
  for (const member of members.filter((member) => member.parentNode === group)) {
    const place = now.indexOf(member);
    const { weight, nodes } = heaviest(runs.filter((run) => run.place < place));
    const own = member.contains(document.activeElement) ? members.length : 1;
    runs.push({ place, weight: weight + own, nodes: [...nodes, member] });
  }
  const staying = new Set(heaviest(runs).nodes);
  members.reduceRight<Node | null>(
    (next, member) => (staying.has(member) ? member : group.insertBefore(member, next)),
    null,
  );
}

function place({ places }: Update): void {
  const members = new Map<HTMLElement, HTMLElement[]>();
  const gone = new Map(parts);
  for (const [id, group, box] of places) {
    const part = parts.get(id);
    if (!part) continue;
    gone.delete(id);
    const parent = parts.get(group ?? NaN)?.node ?? layer;
    if (!members.get(parent)?.push(part.node)) members.set(parent, [part.node]);
    if (part.box === (part.box = box.join())) continue;
    const [left, top, width, height] = box.map((length) => `${length}px`);
    Object.assign(part.node.style, { left, top, width, height });
  }
  for (const [id, { node }] of gone) {
    node.remove();
    parts.delete(id);
  }
  for (const [group, nodes] of members) arrange(group, nodes);
}

/** What depends on the order: the headings' levels, a dialog's words, and the board's one stop for Tab. */
function relate({ places }: Update): void {
  const all = places.flatMap(([id]) => parts.get(id) ?? []);
  all
    .filter(({ role }) => role === "heading")
    .forEach(({ node }, index) => set(node, "aria-level", index ? 2 : 1));
  const [root] = all;
  if (root?.role === "dialog") {
    const first = all.slice(0, all.findIndex(isPressable)).filter(({ role }) => role === "text");
    set(
      root.node,
      "aria-describedby",
      first.map(({ id, node }) => (node.id = `part-${id}`)).join(" ") || null,
    );
  }
  const board = all.find(({ role }) => role === "board")?.node;
  const stop = board?.querySelector(":focus") ?? board?.firstElementChild;
  for (const part of all) {
    const takesFocus = part === root || PRESSED.includes(part.role);
    const isStop = isPressable(part) && (part.node.parentNode !== board || part.node === stop);
    set(part.node, "tabindex", takesFocus ? (isStop ? 0 : -1) : null);
  }
}

function followFocus({ places, focused }: Update, isNewLayer: boolean): void {
  const { activeElement: active, body } = document;
  const hasMoved = gamesFocus !== (gamesFocus = focused);
  // The page's own dialogs and offers keep the focus.
  if (active !== body && !layer.contains(active)) return;
  const part = parts.get(focused ?? (isNewLayer ? (places[0]?.[0] ?? NaN) : NaN));
  if (!part || part.node.contains(active) || !(hasMoved || isNewLayer || active === body)) return;
  const node = part.role === "board" ? (part.node.firstElementChild as HTMLElement) : part.node;
  isFollowing = true;
  node.focus({ preventScroll: true });
  isFollowing = false;
}

/** The focus is being moved to where the game has it, which the game need not hear of. */
let isFollowing = false;
let latest: Update = { places: [], parts: [], focused: null };

export function showElements(json: string): void {
  const [update, root] = [JSON.parse(json) as Update, layer.firstElementChild];
  latest = update;
  update.parts.forEach(describe);
  place(update);
  for (const { id, role, range } of update.parts) {
    const node = parts.get(id)?.node;
    if (role === "page" && node && range) node.scrollTop = range[0];
  }
  relate(update);
  followFocus(update, root !== layer.firstElementChild);
}

layer.addEventListener("focusin", ({ target }) => {
  const part = partOf(target);
  relate(latest);
  if (part && !isFollowing) send(`focus ${part.id}`);
});

layer.addEventListener("focusout", ({ relatedTarget }) => {
  const isOutside = relatedTarget instanceof HTMLElement && !relatedTarget.closest("#elements, dialog");
  if (isOutside) send("blur 0");
});

layer.addEventListener("input", ({ target }) => {
  const part = partOf(target);
  if (part) send(`set ${part.id} ${(part.node as HTMLInputElement).valueAsNumber}`);
});

// A screen reader scrolls to what it reads.
layer.addEventListener(
  "scroll",
  ({ target }) => {
    const part = partOf(target);
    if (part && isAhead(part)) send(`set ${part.id} ${part.node.scrollTop}`);
  },
  { capture: true },
);
