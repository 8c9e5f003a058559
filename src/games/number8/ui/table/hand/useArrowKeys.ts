import { type KeyboardEvent, type RefObject, useState } from "react";
import type { Card, CardId } from "../../../rules/cards.ts";
import { withCardAt } from "./hand-order.ts";
import type { HandOrder } from "./useHandOrder.ts";

export interface ArrowKeys {
  /** The one card that Tab stops on. When it leaves the hand, its neighbour takes over. */
  readonly current?: Card;
  /** The card that the keys last moved, for as long as it is the current one. */
  readonly moved?: Card;
  readonly onFocus: (card: Card) => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

/** Arrows, Home and End go along the hand. With Shift, they take the card along too. */
export function useArrowKeys(
  list: RefObject<HTMLElement | null>,
  { cards, arrange }: HandOrder,
): ArrowKeys {
  const [latest, setLatest] = useState<{ id?: CardId; index: number }>({ index: 0 });
  const [moved, setMoved] = useState<CardId>();
  const last = cards.length - 1;
  const found = cards.findIndex(({ id }) => id === latest.id);
  const index = found === -1 ? Math.min(latest.index, last) : found;
  const current = cards[index];
  if (found !== -1 && found !== latest.index) setLatest({ ...latest, index: found });

  const reach: Partial<Record<string, number>> = {
    ArrowLeft: Math.max(0, index - 1),
    ArrowRight: Math.min(last, index + 1),
    Home: 0,
    End: last,
  };

  return {
    current,
    moved: current?.id === moved ? current : undefined,
    onFocus: (card) => setLatest({ id: card.id, index: cards.indexOf(card) }),
    onKeyDown(event): void {
      const to = reach[event.key];
      if (to === undefined || !current || event.altKey || event.metaKey) return;
      event.preventDefault();
      setMoved(event.shiftKey ? current.id : undefined);
      if (!event.shiftKey) list.current?.querySelectorAll("button")[to]?.focus();
      else if (to !== index) arrange(withCardAt(cards, current, to));
    },
  };
}
