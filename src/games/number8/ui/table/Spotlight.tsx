import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { CardId } from "../../rules/cards.ts";
import type { Move, Pile } from "../../rules/moves.ts";
import { phaseOf, type View } from "../../rules/view.ts";
import type { Draft } from "./gestures/draft.ts";
import styles from "./Spotlight.module.css";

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

/** A ring and a bobbing arrow on whatever holds it. Decoration only: the holder's name says the same. */
export function Pointer({ ringOnly }: { readonly ringOnly?: boolean }): ReactNode {
  return (
    <span aria-hidden="true" className={styles.ring}>
      {!ringOnly && (
        <span className={styles.arrow}>
          <svg aria-hidden="true" viewBox="0 0 24 24">
            <path d="M8 2h8v9h6L12 22 2 11h6z" />
          </svg>
        </span>
      )}
    </span>
  );
}
