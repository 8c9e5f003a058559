// Standard boards that are laid out by hand, so that their chances can be worked out by hand.

import type { Journal } from "#engine/journal.ts";
import { PLAIN_RULES } from "../boards/rules-choice.ts";
import { after } from "../review/par.ts";
import type { Move } from "../rules/moves.ts";
import { type HiddenWord, opening, type State } from "../rules/state.ts";
import type { Variant } from "../rules/variant.ts";

/** Each word starts at the left edge, on rows 0, 2, 4, 6, 8 and 10. */
export const ROWS = ["CAKE", "FISH", "LIGHT", "MOUSE", "PLANET", "WINTER"];

export function boardInRows(change: Partial<Variant> = {}, words = ROWS): State {
  const hidden = words.map(
    (text, line): HiddenWord => ({ text, row: 2 * line, col: 0, direction: "across", axis: "row" }),
  );
  return opening({ ...PLAIN_RULES, ...change }, hidden);
}

export function reveal(row: number, col: number): Move {
  return { type: "reveal", cell: { row, col } };
}

export function guesses(...texts: string[]): Move[] {
  return texts.map((text) => ({ type: "guess", text }));
}

export function afterAll(state: State, moves: readonly Move[]): State {
  return moves.reduce(after, state);
}

export function journalOf(state: State, moves: readonly Move[]): Journal<State, Move> {
  const table = "table";
  return [
    { kind: "opening", table, sequence: 0, state },
    ...moves.map(
      (move, index) =>
        ({ kind: "move", table, sequence: index + 1, seat: 0, move, at: 0 }) as const,
    ),
  ];
}
