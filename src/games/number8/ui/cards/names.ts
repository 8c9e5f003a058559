import type { Card } from "../../rules/cards.ts";
import type { Group } from "../../rules/groups.ts";
import { biggestNeed, type Need, type Phase, standardNumber } from "../../rules/phases.ts";
import type { Text } from "../../text/text.ts";
import { ownPhaseArt, phaseArt } from "../../theme/art.ts";

export function cardName(t: Text, card: Card): string {
  if (card.kind !== "number") return t(`card.${card.kind}`);
  return t("card.number", { colour: t(`colour.${card.colour}`), number: card.number });
}

export function cardNames(t: Text, cards: readonly Card[]): string {
  return cards.length > 0 ? t.list(cards.map((card) => cardName(t, card))) : t("table.nothing");
}

export function groupName(t: Text, group: Group, name: string): string {
  const count = group.cards.length;
  switch (group.kind) {
    case "set":
      return t("group.set", { name, count, number: group.number });
    case "colour":
      return t("group.colour", { name, count, colour: t(`colour.${group.colour}`) });
    case "run":
      return t("group.run", { name, from: group.from, to: group.from + count - 1 });
  }
}

export function needName(t: Text, { kind, size }: Need): string {
  return t(`need.${kind}`, { size });
}

export function phaseNeeds(t: Text, phase: Phase): string {
  return phase.map((need) => needName(t, need)).join(" + ");
}

/** A standard phase's own name and picture. Any other takes those of its biggest group's kind. */
export function phaseLook(t: Text, phase: Phase): { name: string; art: string } {
  const number = standardNumber(phase);
  if (number) return { name: t(`theme.phase.${number}`), art: phaseArt(number) };
  const { kind } = biggestNeed(phase);
  return { name: t(`theme.ownPhase.${kind}`), art: ownPhaseArt(kind) };
}

const MOST_FULL_CAPTIONS = 3;

/** What a group needs, abbreviated if the phase has too many groups for a phone to show in full. */
export function needCaption(t: Text, need: Need, groups: number): string {
  return groups > MOST_FULL_CAPTIONS
    ? t(`briefNeed.${need.kind}`, { size: need.size })
    : needName(t, need);
}

/** For a button's name. It includes the caption as shown, which is what a voice-control user says. */
export function spokenNeedCaption(t: Text, need: Need, groups: number): string {
  const full = needName(t, need);
  return groups > MOST_FULL_CAPTIONS ? `${needCaption(t, need, groups)} (${full})` : full;
}
