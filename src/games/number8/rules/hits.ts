import type { Seat } from "#engine/game.ts";
import { type Card, isNumbered, isWild } from "./cards.ts";
import { addAt, type End, endsFor, type Group, nextAt, type Run } from "./groups.ts";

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

/**
 * The hits, in order, that shed the most cards. Only runs need a search: a set or a colour group
 * takes the same cards whatever was played before.
 */
export function mostHits(hand: readonly Card[], laid: Laid): Hit[] {
  const open = hand.flatMap((card) => spotsFor(card, laid).map((spot) => ({ card, spot })));
  let best = open
    .filter(({ spot }) => groupAt(laid, spot)?.kind !== "run")
    .filter((hit, i, hits) => hit.card !== hits[i - 1]?.card);

  for (const hit of open) {
    if (best.length === hand.length) break;
    const run = groupAt(laid, hit.spot);
    if (run?.kind !== "run") continue;
    const mustTry = !best.some(({ card }) => card === hit.card) || leadsOn(hit, run, hand);
    if (!mustTry) continue;
    const rest = hand.filter((card) => card !== hit.card);
    const after = replaceGroup(laid, hit.spot, addAt(run, hit.card, hit.spot.end));
    const hits = [hit, ...mostHits(rest, after)];
    if (hits.length > best.length) best = hits;
  }
  return best;
}

/** Whether a hit brings another numbered card of the hand within reach of that end of the run. */
function leadsOn({ card, spot }: Hit, run: Run, hand: readonly Card[]): boolean {
  const value = nextAt(run, spot.end) ?? 0;
  const reach = 1 + hand.filter((other) => isWild(other) && other !== card).length;
  return hand.filter(isNumbered).some(({ number }) => {
    const beyond = spot.end === "low" ? value - number : number - value;
    return beyond >= 1 && beyond <= reach;
  });
}

export function groupAt(laid: Laid, { owner, group }: Omit<Spot, "end">): Group | undefined {
  return laid[owner]?.[group];
}

export function replaceGroup(laid: Laid, { owner, group }: Omit<Spot, "end">, by: Group): Laid {
  return laid.map((groups, seat) => (seat === owner ? groups.with(group, by) : groups));
}
