// Rearranging the hand by keyboard or by dragging, and sliding the cards to their new positions.

import { type KeyboardEvent, type RefObject, useLayoutEffect, useRef, useState } from "react";
import type { Card, CardId } from "../../../rules/cards.ts";
import { flightTime } from "../../settings.ts";
import { useDragListener } from "../gestures/dragging.ts";
import { type HandOrder, withCardAt } from "./hand-order.ts";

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

  const indexForKey: Partial<Record<string, number>> = {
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
      const to = indexForKey[event.key];
      if (to === undefined || !current || event.altKey || event.metaKey) return;
      event.preventDefault();
      setMoved(event.shiftKey ? current.id : undefined);
      if (!event.shiftKey) list.current?.querySelectorAll("button")[to]?.focus();
      else if (to !== index) arrange(withCardAt(cards, current, to));
    },
  };
}

/** The order to show. While a card is dragged along the hand, the others make way for it. */
export function useDragToArrange(
  list: RefObject<HTMLElement | null>,
  { cards, arrange }: HandOrder,
): readonly Card[] {
  const [gap, setGap] = useState<{ card: Card; index: number }>();
  const isHeld = (card: Card): boolean => cards.some(({ id }) => id === card.id);

  useDragListener(({ dragged, over, isSlip, box, end }) => {
    const isAlongHand = over?.type === "hand" && !isSlip && dragged.type === "card";
    const next =
      isAlongHand && list.current
        ? { card: dragged.card, index: nearestIndex(list.current, box) }
        : undefined;
    if (end === "dropped" && next && isHeld(next.card) && cards[next.index]?.id !== next.card.id) {
      arrange(withCardAt(cards, next.card, next.index));
    }
    if (end || next?.index !== gap?.index) setGap(end ? undefined : next);
  });
  return gap && isHeld(gap.card) ? withCardAt(cards, gap.card, gap.index) : cards;
}

function nearestIndex(list: HTMLElement, { left, top, width, height }: DOMRect): number {
  const corner = list.getBoundingClientRect();
  const [x, y] = [left + width / 2 - corner.left, top + height / 2 - corner.top];
  const positions = [...list.querySelectorAll("li")]
    .map(positionOf)
    .sort((a, b) => a.y - b.y || a.x - b.x);
  const distances = positions.map((position) => Math.hypot(position.x - x, position.y - y));
  return distances.indexOf(Math.min(...distances));
}

interface Position {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** The middle and width of an item within its list, ignoring any slide in progress. */
function positionOf(item: HTMLElement): Position {
  const { offsetLeft, offsetTop, offsetWidth: width, offsetHeight } = item;
  return { x: offsetLeft + width / 2, y: offsetTop + offsetHeight / 2, width };
}

/** Slides a list's items from where they were to where they are, whenever `order` changes. */
export function useSliding(list: RefObject<HTMLElement | null>, order: string): void {
  const known = useRef(new WeakMap<Element, Position>());
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new order is what moves the items
  useLayoutEffect(() => {
    const duration = flightTime() * 0.6;
    const items = [...(list.current?.querySelectorAll("li") ?? [])];
    for (const [item, now] of items.map((each) => [each, positionOf(each)] as const)) {
      const was = known.current.get(item);
      known.current.set(item, now);
      if (duration === 0 || !was || (was.x === now.x && was.y === now.y)) continue;
      const from = `translate(${was.x - now.x}px, ${was.y - now.y}px) scale(${was.width / now.width})`;
      item.animate({ transform: [from, "none"] }, { duration, easing: "ease-out" });
    }
  }, [list, order]);
}
