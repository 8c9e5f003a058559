// Where a hidden word could lie, taking each place by itself. `layouts.ts` puts places together.

import { BOARD_SIZE, CELLS, indexOf, type PlacedWord } from "../rules/board.ts";
import type { Contact } from "../rules/radar.ts";
import type { Spacing } from "../rules/spacing.ts";
import type { View } from "../rules/view.ts";
import { BLANK, type Pattern } from "./word-list.ts";

const DIRECTIONS = ["across", "down"] as const;

/** A run of cells, whatever its letters. */
export interface Span {
  readonly direction: PlacedWord["direction"];
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** A span that ends at a radar contact, holds no water, and keeps clear of the solved words. */
export interface Place extends Span {
  /** Its contact's index in the radar. */
  readonly contact: number;
  /** By `indexOf`, from its first letter to its last. */
  readonly cells: readonly number[];
  readonly pattern: Pattern;
}

export function placesIn(view: View): Place[] {
  const lengths = [...new Set(hiddenLengths(view))];
  const solved = solvedSpans(view);
  const faces = view.board.flat();
  const places: Place[] = [];
  for (const [index, contact] of view.radar.entries()) {
    for (const span of spansEndingAt(contact, lengths)) {
      const cells = cellsIn(span);
      if (cells.some((cell) => faces[cell]?.kind === "water")) continue;
      if (solved.some((other) => meet(span, other, view.variant) === "clash")) continue;
      const pattern = cells
        .map((cell) => faces[cell])
        .map((face) => (face && "letter" in face ? face.letter : BLANK))
        .join("");
      // A word with every letter showing would have been solved.
      if (pattern.includes(BLANK)) places.push({ ...span, contact: index, cells, pattern });
    }
  }
  return places;
}

export function hiddenLengths({ slots }: View): number[] {
  return slots.flatMap((slot) => (slot.kind === "hidden" ? [slot.length] : []));
}

export function solvedSpans({ slots }: View): Span[] {
  return slots.flatMap((slot) => (slot.kind === "solved" ? [spanOf(slot.word)] : []));
}

export function spanOf({ text, row, col, direction }: PlacedWord): Span {
  const [bottom, right] =
    direction === "across" ? [row, col + text.length - 1] : [row + text.length - 1, col];
  return { direction, top: row, left: col, bottom, right };
}

/**
 * How words in two spans would lie together. This is the rules' `fits` without the letters, and
 * quick enough for every pair of places. It allows the few boards that only a third word rules out.
 */
export function meet(one: Span, other: Span, spacing: Spacing): "apart" | "cross" | "clash" {
  // Each is the gap between the spans, or zero or less if they overlap.
  const rows = Math.max(one.top - other.bottom, other.top - one.bottom);
  const cols = Math.max(one.left - other.right, other.left - one.right);
  const distance = Math.max(rows, cols, 0);
  const isParallel = one.direction === other.direction;
  if (distance === 0) return spacing.crossword && !isParallel ? "cross" : "clash";
  if (distance <= spacing.spacer) return "clash";
  if (distance > 1 || rows === cols) return "apart";
  // They touch, which words may do only side by side, and in a crossword only where a third crosses.
  const along = one.direction === "across" ? cols : rows;
  return isParallel && (spacing.crossword ? along === 0 : along <= 0) ? "apart" : "clash";
}

/** How far along each of two crossing spans their shared cell is. */
export function offsetsOfCrossing(one: Span, other: Span): [number, number] {
  return one.direction === "across"
    ? [other.left - one.left, one.top - other.top]
    : [other.top - one.top, one.left - other.left];
}

function spansEndingAt(contact: Contact, lengths: readonly number[]): Span[] {
  const ends =
    contact.kind === "cell"
      ? [contact]
      : CELLS.filter(({ row, col }) =>
          contact.kind === "row" ? row === contact.row : col === contact.col,
        );
  const shapes =
    (contact.kind === "cell" && contact.shapes) ||
    lengths.flatMap((length) => DIRECTIONS.map((direction) => ({ length, direction })));
  return ends
    .flatMap(({ row, col }) =>
      shapes.map(({ length, direction }) => ({
        direction,
        top: direction === "down" ? row - length + 1 : row,
        left: direction === "across" ? col - length + 1 : col,
        bottom: row,
        right: col,
      })),
    )
    .filter(({ top, left }) => top >= 0 && left >= 0);
}

function cellsIn({ direction, top, left, bottom, right }: Span): number[] {
  const step = direction === "across" ? 1 : BOARD_SIZE;
  const last = indexOf({ row: bottom, col: right });
  const cells: number[] = [];
  for (let cell = indexOf({ row: top, col: left }); cell <= last; cell += step) cells.push(cell);
  return cells;
}
