import { addCatalogue, type Text } from "#web/text/catalogue.ts";
import { chosenLanguage } from "#web/text/language.ts";
import type { Card } from "../rules/cards.ts";
import type { Need, Phase } from "../rules/phases.ts";
import { en } from "./en.ts";

export const useText = addCatalogue("number8", {
  en,
  es: () => import("./es.ts"),
  fr: () => import("./fr.ts"),
});
export type Words = Text<typeof en>;

export function cardName(t: Words, card: Card): string {
  if (card.kind !== "number") return t(`card.${card.kind}`);
  return t("card.number", { colour: t(`colour.${card.colour}`), number: card.number });
}

export function cardNames(t: Words, cards: readonly Card[]): string {
  return cards.length > 0 ? listOf(cards.map((card) => cardName(t, card))) : t("table.nothing");
}

/** An accessible name, which says so when the eye is being drawn to its owner. */
export function spotlitName(t: Words, name: string, spotlit: boolean): string {
  return spotlit ? t("table.spotlit", { name }) : name;
}

export function needName(t: Words, { kind, size }: Need): string {
  return t(`need.${kind}`, { size });
}

export function phaseNeeds(t: Words, phase: Phase): string {
  return phase.map((need) => needName(t, need)).join(" + ");
}

export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(chosenLanguage.get()).format(items);
}
