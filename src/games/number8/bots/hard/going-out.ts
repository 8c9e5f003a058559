import { type Card, isNumbered, isWild } from "../../rules/cards.ts";
import { endsFor } from "../../rules/groups.ts";
import { type Laid, openEnds } from "../../rules/hits.ts";
import type { Chance } from "./chances.ts";

/** Even a table that takes nothing is given some hope, so that hands can be compared. */
const LEAST_CHANCE = 0.02;

/** The chance that a turn brings a card that can be hit. */
export function chanceToHit(table: Laid, chances: readonly Chance[]): number {
  const groups = table.flat();
  return chanceOf(chances, (card) => groups.some((group) => endsFor(group, card).length > 0));
}

/**
 * Roughly how many turns it takes to shed cards that do not hit yet. Each hit that comes sheds one,
 * by the discard, and a card just beyond the end of a run may go for nothing.
 */
export function turnsToShed(
  cards: readonly Card[],
  table: Laid,
  chances: readonly Chance[],
): number {
  const stuck = cards.filter((card) => !isWild(card)).length;
  const hit = Math.max(LEAST_CHANCE, chanceToHit(table, chances));
  const numbers = cards.filter(isNumbered).map(({ number }) => number);
  let freed = 0;
  for (const { wants } of openEnds(table)) {
    // The chance that the run gets this far, and the cards still in hand if it does.
    let reached = 1;
    let left = stuck;
    for (const number of wants) {
      if (left-- === 0) break;
      if (numbers.includes(number)) {
        numbers.splice(numbers.indexOf(number), 1);
        freed += reached;
      } else {
        const bridge = chanceOf(chances, (card) => !isNumbered(card) || card.number === number);
        reached *= 1 - (1 - bridge / Math.max(hit, bridge)) ** left;
      }
    }
  }
  return (stuck - freed) / hit;
}

function chanceOf(chances: readonly Chance[], helps: (card: Card) => boolean): number {
  let sum = 0;
  for (const { card, deck, pile } of chances) if (helps(card)) sum += deck + pile;
  return sum;
}
