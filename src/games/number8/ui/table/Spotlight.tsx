import type { Seat } from "#engine/game.ts";
import type { CardId } from "../../rules/cards.ts";
import type { Move, Pile } from "../../rules/moves.ts";
import { phaseOf, type View } from "../../rules/view.ts";
import type { Draft } from "./draft.ts";

/** What a lesson or a hint draws the eye to. */
export interface Spotlight {
  readonly cards?: readonly CardId[];
  readonly pile?: Pile;
  readonly group?: { readonly owner: Seat; readonly group: number };
}

/** The pile, cards and group that a move needs. */
export function spotlightOn(move: Move): Spotlight | undefined {
  switch (move.type) {
    case "draw":
      return { pile: move.from };
    case "lay":
      return { cards: move.groups.flat() };
    case "hit":
      return { cards: [move.card], group: { owner: move.owner, group: move.group } };
    case "discard":
      return { cards: [move.card] };
    default:
      return undefined;
  }
}

/** A suggested lay-down, ready for the player to confirm or change. */
export function draftOf(view: View, move: Move): Draft | undefined {
  if (move.type !== "lay") return undefined;
  const rows = phaseOf(view, view.turn.seat).map((need, row) => ({
    need,
    cards: (move.groups[row] ?? []).flatMap((id) => view.hand.filter((card) => card.id === id)),
  }));
  return { rows, active: 0 };
}
