import { type Card, HIGHEST, isNumbered, isWild, LOWEST } from "../../rules/cards.ts";
import { ENDS, endsFor, nextAt } from "../../rules/groups.ts";
import type { Laid } from "../../rules/hits.ts";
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
  const stuck = cards.filter((card) => !isWild(card));
  const hit = Math.max(LEAST_CHANCE, chanceToHit(table, chances));
  const numbers = stuck.filter(isNumbered).map(({ number }) => number);
  let freed = 0;
  for (const run of table.flat().filter((group) => group.kind === "run")) {
    for (const end of ENDS) {
      const step = end === "low" ? -1 : 1;
      let reached = 1;
      let draws = stuck.length - 1;
      for (let n = nextAt(run, end) ?? 0; n >= LOWEST && n <= HIGHEST && draws >= 0; n += step) {
        if (numbers.includes(n)) {
          numbers.splice(numbers.indexOf(n), 1);
          freed += reached;
          continue;
        }
        const bridge = chanceOf(chances, (card) => !isNumbered(card) || card.number === n);
        reached *= 1 - (1 - Math.min(0.9, bridge / hit)) ** draws--;
      }
    }
  }
  return (stuck.length - freed) / hit;
}

function chanceOf(chances: readonly Chance[], helps: (card: Card) => boolean): number {
  let sum = 0;
  for (const { card, deck, pile } of chances) if (helps(card)) sum += deck + pile;
  return sum;
}
