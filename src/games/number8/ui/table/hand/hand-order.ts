import { type Card, type CardId, COLOURS, isNumbered } from "../../../rules/cards.ts";

export const SORTS = ["number", "colour"] as const;
export type Sort = (typeof SORTS)[number];

/** Numbered cards first, then Wilds, then Skips. */
export function sortHand(hand: readonly Card[], by: Sort): Card[] {
  const numbered = hand.filter(isNumbered).sort((a, b) => {
    const number = a.number - b.number;
    const colour = COLOURS.indexOf(a.colour) - COLOURS.indexOf(b.colour);
    return by === "number" ? number || colour : colour || number;
  });
  const ofKind = (kind: Card["kind"]): Card[] => hand.filter((card) => card.kind === kind);
  return [...numbered, ...ofKind("wild"), ...ofKind("skip")];
}

/** The hand as its owner left it, and then the cards that they have drawn since. */
export function arrangeHand(hand: readonly Card[], order: readonly CardId[]): Card[] {
  const placed = order.flatMap((id) => hand.find((card) => card.id === id) ?? []);
  return [...placed, ...hand.filter((card) => !placed.includes(card))];
}

export function withCardAt(hand: readonly Card[], card: Card, index: number): Card[] {
  return hand.filter(({ id }) => id !== card.id).toSpliced(index, 0, card);
}
