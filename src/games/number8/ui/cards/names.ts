import type { Card } from "../../rules/cards.ts";
import type { Need, Phase } from "../../rules/phases.ts";
import type { Text } from "../../text/text.ts";

export function cardName(t: Text, card: Card): string {
  if (card.kind !== "number") return t(`card.${card.kind}`);
  return t("card.number", { colour: t(`colour.${card.colour}`), number: card.number });
}

export function cardNames(t: Text, cards: readonly Card[]): string {
  return cards.length > 0 ? t.list(cards.map((card) => cardName(t, card))) : t("table.nothing");
}

/** An accessible name, which says so when the eye is being drawn to its owner. */
export function spotlitName(t: Text, name: string, spotlit: boolean): string {
  return spotlit ? t("table.spotlit", { name }) : name;
}

export function needName(t: Text, { kind, size }: Need): string {
  return t(`need.${kind}`, { size });
}

export function phaseNeeds(t: Text, phase: Phase): string {
  return phase.map((need) => needName(t, need)).join(" + ");
}
