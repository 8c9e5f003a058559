// The figures of luck, apart from how they are measured, so that a page can add them up.

import type { Seat } from "#engine/game.ts";

export interface Tally {
  readonly got: number;
  readonly expected: number;
}

/** One player's luck over some deals and draws. Every field is a total. */
export interface Luck {
  readonly deals: number;
  /** For each deal, the share of all possible hands that it was better than. */
  readonly handsBeaten: number;
  /** The cards that the dealt hands lacked for their phases. */
  readonly missing: Tally;
  /** From the draw pile. A card taken from the discards is a choice, not luck. */
  readonly draws: number;
  /** The draws that helped. */
  readonly helpful: Tally;
  /** Dealt or drawn. They are also counted in `missing` and `helpful`. */
  readonly wilds: Tally;
}

export interface RoundLuck {
  readonly roundNumber: number;
  readonly winner?: Seat;
  /** Undefined for a seat that sat out a tie-break. */
  readonly seats: readonly (Luck | undefined)[];
}

export function sumOf(parts: readonly Luck[]): Luck {
  const sum = (field: (part: Luck) => number): number =>
    parts.reduce((total, part) => total + field(part), 0);
  const tally = (name: "missing" | "helpful" | "wilds"): Tally => ({
    got: sum((part) => part[name].got),
    expected: sum((part) => part[name].expected),
  });
  return {
    deals: sum(({ deals }) => deals),
    handsBeaten: sum(({ handsBeaten }) => handsBeaten),
    missing: tally("missing"),
    draws: sum(({ draws }) => draws),
    helpful: tally("helpful"),
    wilds: tally("wilds"),
  };
}

export function luckOver(rounds: readonly RoundLuck[], seat: Seat): Luck {
  return sumOf(rounds.flatMap(({ seats }) => seats[seat] ?? []));
}

/** How many more good cards than expected a player was dealt and drew. It may be negative. */
export function goodCards({ missing, helpful }: Luck): number {
  return missing.expected - missing.got + helpful.got - helpful.expected;
}

/** `goodCards` as it is shown and compared: in whole cards, and never a negative zero. */
export function wholeGoodCards(luck: Luck): number {
  return Math.round(goodCards(luck)) || 0;
}

/** Up to this many good cards either way is about even. Chance adds up as the square root does. */
export function evenMargin(rounds: number): number {
  return Math.floor(Math.sqrt(rounds));
}
