import type { Seat } from "#engine/game.ts";
import { type Card, isNumbered, isWild, NUMBERS } from "./cards.ts";
import { type End, endsFor, type Group } from "./groups.ts";

/** The groups in front of each seat: none until that seat lays down. */
export type Laid = readonly (readonly Group[])[];

/** A place on the table where a card can go. */
export interface Spot {
  readonly owner: Seat;
  readonly group: number;
  readonly end: End;
}

export interface Hit {
  readonly card: Card;
  readonly spot: Spot;
}

/** Everywhere that a card could be hit. */
export function spotsFor(card: Card, laid: Laid): Spot[] {
  const spots: Spot[] = [];
  for (const [owner, groups] of laid.entries()) {
    for (const [group, each] of groups.entries()) {
      for (const end of endsFor(each, card)) spots.push({ owner, group, end });
    }
  }
  return spots;
}

/** An end of a run, and the numbers that it would take, in order. */
interface OpenEnd {
  readonly spot: Spot;
  readonly wants: readonly number[];
}

/**
 * The hits, in order, that shed the most cards. Only runs need a search, since a set or a colour
 * group takes the same cards whatever was played before. It tries every length for each run's end
 * in turn, and caches the results, because a table of short runs has dozens of ends.
 */
export function mostHits(hand: readonly Card[], laid: Laid): Hit[] {
  const directHits = hand.flatMap((card) => {
    const spot = spotsFor(card, laid).find((each) => groupAt(laid, each)?.kind !== "run");
    return spot ? [{ card, spot }] : [];
  });
  const hitsDirectly = (card: Card): number => Number(directHits.some((hit) => hit.card === card));
  // A run is offered first the card that has least use elsewhere.
  const cards: Card[] = hand
    .filter((card) => card.kind !== "skip")
    .sort((a, b) => Number(isWild(a)) - Number(isWild(b)) || hitsDirectly(a) - hitsDirectly(b));
  const ends = openEnds(laid);
  const cache = new Map<number, Hit[]>();

  /** `gone` has a bit for each of `cards` that the earlier ends took. */
  function bestFrom(index: number, gone: number, left: number): Hit[] {
    const end = ends[index];
    if (!end) return directHits.filter(({ card }) => !(gone & (1 << cards.indexOf(card))));
    const key = gone * ends.length + index;
    const cached = cache.get(key);
    if (cached) return cached;

    let best = bestFrom(index + 1, gone, left);
    let taken = gone;
    const hits: Hit[] = [];
    for (const want of end.wants) {
      if (best.length === left) break;
      const next = cards.findIndex(
        (card, i) => !(taken & (1 << i)) && (!isNumbered(card) || card.number === want),
      );
      const card = cards[next];
      if (!card) break;
      taken |= 1 << next;
      hits.push({ card, spot: end.spot });
      const after = bestFrom(index + 1, taken, left - hits.length);
      if (hits.length + after.length > best.length) best = [...hits, ...after];
    }
    cache.set(key, best);
    return best;
  }

  return bestFrom(0, 0, cards.length);
}

export function openEnds(laid: Laid): OpenEnd[] {
  const ends: OpenEnd[] = [];
  for (const [owner, groups] of laid.entries()) {
    for (const [group, run] of groups.entries()) {
      if (run.kind !== "run") continue;
      const below = NUMBERS.filter((number) => number < run.from).reverse();
      const above = NUMBERS.filter((number) => number >= run.from + run.cards.length);
      ends.push({ spot: { owner, group, end: "low" }, wants: below });
      ends.push({ spot: { owner, group, end: "high" }, wants: above });
    }
  }
  return ends;
}

export function groupAt(laid: Laid, { owner, group }: Omit<Spot, "end">): Group | undefined {
  return laid[owner]?.[group];
}

export function replaceGroup(laid: Laid, { owner, group }: Omit<Spot, "end">, by: Group): Laid {
  return laid.map((groups, seat) => (seat === owner ? groups.with(group, by) : groups));
}
