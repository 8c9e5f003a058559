import type { Seat } from "#engine/game.ts";
import { type Card, isNumbered, type NumberedCard, penalty } from "../rules/cards.ts";
import { ENDS, nextAt } from "../rules/groups.ts";
import { spotsFor } from "../rules/hits.ts";
import type { MoveOf } from "../rules/moves.ts";
import { type Plan, plansFor, type Want } from "../rules/plans.ts";
import { seatAfter } from "../rules/round.ts";
import { hasLaidDown } from "../rules/turn.ts";
import { phaseOf, type View } from "../rules/view.ts";
import { cardsTakenBy, countUnseen, type Unseen } from "./unseen.ts";

/** What each reason to keep a card is worth, in turns of waiting. */
const WORTH = {
  /** It is in other plans nearly as good as the best. */
  flexible: 2,
  willHit: 1,
  /** One more card on a run would let it hit. */
  nearRun: 1,
  /** Once one of a pair hits, so does the other. */
  paired: 0.3,
  /** The next player could take it and hit with it at once. */
  feedsHit: 2,
  /** It is like the cards that the next player has been taking. */
  feedsPhase: 1,
  penaltyPoint: -0.02,
} as const;

/** A card is as good to throw as the best if keeping it saves no more turns than this. */
const NEAR_ENOUGH = 1;

type Valuer = (card: NumberedCard) => number;

/** Throws a Skip at the leader, or else the card that is worth least to keep. */
export function chooseDiscard(view: View, seat: Seat): MoveOf<"discard"> {
  const skip = view.hand.find((card) => card.kind === "skip");
  if (skip) return { type: "discard", card: skip.id, target: leader(view) };

  const own = worthToHolder(view, seat);
  const feeding = worthToNextPlayer(view, seatAfter(view.order, seat));
  const worth = (card: Card): number =>
    isNumbered(card)
      ? own(card) + feeding(card) + WORTH.penaltyPoint * penalty(card)
      : Number.POSITIVE_INFINITY;
  const { card } = view.hand
    .map((card) => ({ card, worth: worth(card) }))
    .reduce((least, each) => (each.worth < least.worth ? each : least));
  return { type: "discard", card: card.id };
}

/** The numbered cards that a hand would hardly miss, the least useful first. */
export function spareCards(view: View, seat: Seat): NumberedCard[] {
  const worth = worthToHolder(view, seat);
  const cards = view.hand.filter(isNumbered).sort((a, b) => worth(a) - worth(b));
  const least = Math.min(...cards.map(worth));
  return cards.filter((card) => worth(card) <= least + NEAR_ENOUGH);
}

function worthToHolder(view: View, seat: Seat): Valuer {
  return hasLaidDown(view, seat) ? worthForGoingOut(view) : worthForPhase(view, seat);
}

/** Of those who can be skipped, the one on the highest phase, and then with the fewest cards. */
function leader({ turn, players }: View): Seat | undefined {
  const phases = (seat: Seat): number => players[seat]?.completed ?? 0;
  const cards = (seat: Seat): number => players[seat]?.handSize ?? 0;
  return turn.skipTargets.toSorted((a, b) => phases(b) - phases(a) || cards(a) - cards(b))[0];
}

/** A card is worth the turns that losing it would add to the wait for the phase. */
function worthForPhase(view: View, seat: Seat): Valuer {
  const unseen = countUnseen(view);
  const plans = plansFor(view.hand, phaseOf(view, seat), 1)
    .map((plan) => ({ plan, wait: expectedWait(plan, unseen) }))
    .sort((a, b) => a.wait - b.wait)
    .slice(0, 12);
  const shortest = plans[0]?.wait ?? 0;
  const longest = (plans.at(-1)?.wait ?? 0) + 5;

  return (card) => {
    const spared = plans.filter(({ plan }) => !uses(plan, card));
    const delay = (spared[0]?.wait ?? longest) - shortest;
    const flexible = WORTH.flexible * (1 - spared.length / plans.length);
    return delay + flexible + (spotsFor(card, view.laid).length > 0 ? WORTH.willHit : 0);
  };
}

/** Roughly how many draws a plan needs: each card that comes leaves fewer that would help. */
function expectedWait({ groups, missing }: Plan, unseen: Unseen): number {
  const count = (key: Want | Card["kind"]): number => unseen.get(key) ?? 0;
  const wanted = new Set<Want>();
  let gaps = 0;
  for (const slots of groups) {
    for (const { want, card } of slots) {
      if (card?.kind === "number") continue;
      wanted.add(want);
      gaps++;
    }
  }
  let useful = 0;
  for (const want of wanted) useful += count(want);
  const pool = count("number") + count("wild") + count("skip");
  let wait = 0;
  for (let found = 0; found < missing; found++) {
    wait += pool / (1 + count("wild") + (useful * (gaps - found)) / gaps);
  }
  return wait;
}

function uses(plan: Plan, card: Card): boolean {
  return plan.groups.some((slots) => slots.some((slot) => slot.card === card));
}

function worthForGoingOut({ hand, laid }: View): Valuer {
  const runEnds = laid
    .flat()
    .flatMap((group) =>
      group.kind === "run" ? ENDS.flatMap((end) => nextAt(group, end) ?? []) : [],
    );
  return (card) => {
    const nearRun = runEnds.some((next) => Math.abs(next - card.number) === 1);
    const paired = hand.some(
      (other) => other !== card && isNumbered(other) && other.number === card.number,
    );
    return (nearRun ? WORTH.nearRun : 0) + (paired ? WORTH.paired : 0);
  };
}

export function worthToNextPlayer(view: View, next: Seat): Valuer {
  if (hasLaidDown(view, next)) {
    return (card) => (spotsFor(card, view.laid).length > 0 ? WORTH.feedsHit : 0);
  }
  const taken = cardsTakenBy(view, next).filter(isNumbered);
  const kinds = phaseOf(view, next).map((need) => need.kind);
  const isLike = (card: NumberedCard, other: NumberedCard): boolean =>
    (kinds.includes("set") && card.number === other.number) ||
    (kinds.includes("colour") && card.colour === other.colour);
  return (card) => (taken.some((other) => isLike(card, other)) ? WORTH.feedsPhase : 0);
}
