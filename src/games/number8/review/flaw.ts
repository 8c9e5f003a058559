import type { Seat } from "#engine/game.ts";
import type { Card } from "../rules/cards.ts";
import { type Group, makePhase } from "../rules/groups.ts";
import type { MoveOf } from "../rules/moves.ts";
import { phaseOf, type View } from "../rules/view.ts";

/** What is wrong with a move. */
export type Fact =
  /** The top discard would have brought the phase closer, or could have been hit. */
  | { readonly code: "passed-help" | "passed-hit"; readonly card: Card }
  | { readonly code: "passed-wild" }
  /** The card taken did nothing for the hand. */
  | { readonly code: "took-useless"; readonly card: Card }
  /** Laying down would have won the game. */
  | { readonly code: "missed-win" }
  /** Every card could have been shed in this turn. */
  | { readonly code: "missed-out" }
  | { readonly code: "missed-lay" }
  /** The lay-down or hit stranded `count` more cards in the hand than the best one would. */
  | { readonly code: "stranded"; readonly count: number }
  /** A card that could have been hit was thrown away, or stayed in the hand. */
  | { readonly code: "threw-hit" | "kept-hit"; readonly card: Card }
  | { readonly code: "threw-wild" }
  /** Without it, the phase was further off. */
  | { readonly code: "threw-needed"; readonly card: Card }
  /** Afterwards only `count` unseen cards would help, where another discard left `most`. */
  | { readonly code: "narrowed"; readonly count: number; readonly most: number }
  /** `seat` played next, and could hit with it or had been taking its number. */
  | { readonly code: "fed-hit" | "fed-set"; readonly card: Card; readonly seat: Seat }
  /** `seat` was about to go out or to win, and a Skip stayed in hand or named someone else. */
  | { readonly code: "spared-out" | "spared-leader"; readonly seat: Seat };

export interface Flaw {
  readonly fact: Fact;
  /** Roughly the turns that it gives away, scaled down where little is at stake. */
  readonly cost: number;
}

export function totalCost(flaws: readonly Flaw[]): number {
  return flaws.reduce((sum, { cost }) => sum + cost, 0);
}

export function costliestFirst<Each extends { readonly cost: number }>(
  items: readonly Each[],
): Each[] {
  return items.toSorted((one, other) => other.cost - one.cost);
}

/** The groups that a legal lay-down makes. */
export function groupsLaid(view: View, { groups }: MoveOf<"lay">): Group[] {
  const rows = groups.map((ids) => ids.flatMap((id) => view.hand.filter((card) => card.id === id)));
  const made = makePhase(phaseOf(view, view.turn.seat), rows);
  return made.ok ? made.value : [];
}
