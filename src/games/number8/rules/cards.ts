export const COLOURS = ["red", "green", "blue", "yellow"] as const;
export type Colour = (typeof COLOURS)[number];

export const HAND_SIZE = 10;

export const LOWEST = 1;
export const HIGHEST = 12;
export const NUMBERS: readonly number[] = Array.from({ length: HIGHEST }, (_, i) => LOWEST + i);

/** A card's face and which copy it is, such as `red-7-2`. It reveals nothing about the shuffle. */
export type CardId = string;

export interface NumberedCard {
  readonly id: CardId;
  readonly kind: "number";
  readonly colour: Colour;
  readonly number: number;
}

export type Card =
  | NumberedCard
  | { readonly id: CardId; readonly kind: "wild" }
  | { readonly id: CardId; readonly kind: "skip" };

/** All 108 cards, unshuffled. */
export const PACK: readonly Card[] = [
  ...COLOURS.flatMap((colour) =>
    NUMBERS.flatMap((number) =>
      copies(2, `${colour}-${number}`).map((id): Card => ({ id, kind: "number", colour, number })),
    ),
  ),
  ...copies(8, "wild").map((id): Card => ({ id, kind: "wild" })),
  ...copies(4, "skip").map((id): Card => ({ id, kind: "skip" })),
];

function copies(count: number, face: string): CardId[] {
  return Array.from({ length: count }, (_, copy) => `${face}-${copy + 1}`);
}

export function isNumbered(card: Card): card is NumberedCard {
  return card.kind === "number";
}

export function isWild(card: Card): boolean {
  return card.kind === "wild";
}

export function without(cards: readonly Card[], gone: readonly Card[]): Card[] {
  return cards.filter((card) => !gone.some(({ id }) => id === card.id));
}

/** What a card left in hand costs under Keep score. */
export function penalty(card: Card): number {
  if (card.kind === "wild") return 25;
  if (card.kind === "skip") return 15;
  return card.number < 10 ? 5 : 10;
}
