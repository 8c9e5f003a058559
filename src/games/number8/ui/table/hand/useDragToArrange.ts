import { type DragMoveEvent, useDndMonitor } from "@dnd-kit/core";
import { type RefObject, useState } from "react";
import type { Card } from "../../../rules/cards.ts";
import { carriedBy, isWobble, targetOf } from "../drag/carrying.ts";
import { withCardAt } from "./hand-order.ts";
import type { HandOrder } from "./useHandOrder.ts";
import { footprintOf } from "./useSliding.ts";

/** The order to show. While a card is dragged along the hand, the others make way for it. */
export function useDragToArrange(
  list: RefObject<HTMLElement | null>,
  { cards, arrange }: HandOrder,
): readonly Card[] {
  const [gap, setGap] = useState<{ card: Card; index: number }>();
  const isHeld = (card: Card): boolean => cards.some(({ id }) => id === card.id);

  function gapFor(drag: DragMoveEvent): typeof gap {
    const carried = carriedBy(drag.active);
    const alongHand = targetOf(drag.over)?.type === "hand" && !isWobble(drag);
    if (!list.current || !alongHand || carried?.type !== "card") return undefined;
    return { card: carried.card, index: nearestPlace(list.current, drag) };
  }

  function follow(drag: DragMoveEvent): void {
    const next = gapFor(drag);
    if (next?.index !== gap?.index) setGap(next);
  }

  useDndMonitor({
    onDragMove: follow,
    onDragOver: follow,
    onDragEnd(drag): void {
      const last = gapFor(drag);
      if (last && isHeld(last.card) && cards[last.index]?.id !== last.card.id) {
        arrange(withCardAt(cards, last.card, last.index));
      }
      setGap(undefined);
    },
    onDragCancel: () => setGap(undefined),
  });
  return gap && isHeld(gap.card) ? withCardAt(cards, gap.card, gap.index) : cards;
}

function nearestPlace(list: HTMLElement, { active }: DragMoveEvent): number {
  const { left = 0, top = 0, width = 0, height = 0 } = active.rect.current.translated ?? {};
  const corner = list.getBoundingClientRect();
  const [x, y] = [left + width / 2 - corner.left, top + height / 2 - corner.top];
  const places = [...list.querySelectorAll("li")]
    .map(footprintOf)
    .sort((a, b) => a.y - b.y || a.x - b.x);
  const distances = places.map((place) => Math.hypot(place.x - x, place.y - y));
  return distances.indexOf(Math.min(...distances));
}
