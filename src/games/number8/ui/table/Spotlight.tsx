import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { CardId } from "../../rules/cards.ts";
import type { Move, Pile } from "../../rules/moves.ts";
import type { Text } from "../../text/text.ts";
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

/** An accessible name, which also says whether the thing is in the spotlight. */
export function spotlitName(t: Text, name: string, spotlit: boolean): string {
  return spotlit ? t("table.spotlit", { name }) : name;
}

/** A ring and a bobbing arrow on its parent. Screen readers are told by `spotlitName` instead. */
export function SpotlightRing({ ringOnly }: { readonly ringOnly?: boolean }): ReactNode {
  return (
    <span aria-hidden="true" className={styles.ring} data-inside={ringOnly}>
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
