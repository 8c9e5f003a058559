import type { Seat } from "#engine/game.ts";
import {
  type Choice,
  cheapest,
  drawChoices,
  shedChoices,
  skipChoices,
  throwChoices,
  wouldHit,
} from "#games/number8/bots/choice.ts";
import { HandCounts } from "#games/number8/bots/hard/hand-counts.ts";
import { type Fit, matcherFor } from "#games/number8/bots/hard/phase-matcher.ts";
import { chooseMove } from "#games/number8/bots/medium.ts";
import { recall, unseenCards } from "#games/number8/bots/memory.ts";
import { type Card, isWild, without } from "#games/number8/rules/cards.ts";
import { spotsFor } from "#games/number8/rules/hits.ts";
import type { Move } from "#games/number8/rules/moves.ts";
import { seatAfter } from "#games/number8/rules/round.ts";
import { hasLaidDown } from "#games/number8/rules/turn.ts";
import { phaseOf, type View } from "#games/number8/rules/view.ts";

/** What sets one sparring partner apart from another. */
interface Style {
  /** Multiplies the cost of a discard that may help the next player. */
  readonly caution: number;
  /** It skips the seat that this rates highest. */
  readonly threatOf: (view: View, seat: Seat) => number;
}

/**
 * Rivals who play as a practised person does, under the default rules. They count the unseen cards
 * that would help them, keep cards that will hit, and avoid feeding the next player.
 */
export const SPARRING_PARTNERS = {
  /** Skips the leader. */
  counter: partner({ caution: 1, threatOf: phasesOf }),
  /** Gives up more to starve the next player, and skips the leader of those who are not down. */
  blocker: partner({
    caution: 3,
    threatOf: (view, seat) => phasesOf(view, seat) - (hasLaidDown(view, seat) ? 2.5 : 0),
  }),
};

/** The reasons to keep a card. A cost of 0.1 is like having a tenth fewer useful cards unseen. */
const COST = {
  setsPhaseBack: 10,
  /** For each other card in hand of its number, or of its colour in a colour phase. */
  twin: 0.08,
  willHit: 0.12,
  /** Divided by the number of cards that the next player has left. */
  nextWouldHit: 3,
  nextTookOne: 0.4,
  nextRefusedOne: -0.12,
} as const;

/** Lower than the cost of any other discard. */
const SKIP = -100;

function partner({ caution, threatOf }: Style): (view: View) => Move {
  return (view) => {
    if (view.stage.kind !== "playing") return { type: "ready" };
    if (view.turn.step === "draw") {
      return cheapest(drawChoices(view, (top) => (helps(view, top) ? 1 : -1))).move;
    }
    const isDown = hasLaidDown(view, view.turn.seat);
    if (!isDown && fitOf(view, view.hand).missing === 0) return chooseMove(view);

    const discards = (): Choice[] => {
      const [toSelf, toNext] = [costToSelf(view), helpToNext(view)];
      return [
        ...skipChoices(view, (seat) => SKIP - (seat === undefined ? 0 : threatOf(view, seat))),
        ...throwChoices(view, (card) => toSelf(card) + caution * toNext(card)),
      ];
    };
    return cheapest(isDown ? shedChoices(view, view.laid, discards) : discards()).move;
  };
}

function helps(view: View, top: Card): boolean {
  const { hand, laid, turn } = view;
  if (hasLaidDown(view, turn.seat)) return wouldHit(top, hand, laid);
  return isWild(top) || fitOf(view, [...hand, top]).missing < fitOf(view, hand).missing;
}

function costToSelf(view: View): (card: Card) => number {
  const { hand, laid, turn } = view;
  if (hasLaidDown(view, turn.seat)) return () => 0;
  const phase = phaseOf(view, turn.seat);
  const matcher = matcherFor(phase);
  const unseen = matcher.bucketsOf(unseenCards(view));
  const held = new HandCounts(matcher.bucketsOf(hand));
  const twinCost = phase.every(({ kind }) => kind === "run") ? -COST.twin : COST.twin;
  return (card) => {
    const { missing, wanted } = fitOf(view, without(hand, [card]));
    const useful = unseen.filter((bucket) => wanted & (1 << bucket)).length;
    return (
      COST.setsPhaseBack * missing -
      Math.log(useful + USUAL_WILDS) +
      twinCost * held.count(matcher.bucketOf(card)) +
      (spotsFor(card, laid).length > 0 ? COST.willHit : 0)
    );
  };
}

/** About how many Wilds are still to be drawn. They help whatever is thrown. */
const USUAL_WILDS = 4;

function helpToNext(view: View): (card: Card) => number {
  const seat = seatAfter(view.order, view.turn.seat);
  if (hasLaidDown(view, seat)) {
    const cost = COST.nextWouldHit / (view.players[seat]?.handSize ?? 1);
    return (card) => (spotsFor(card, view.laid).length > 0 ? cost : 0);
  }
  const phase = phaseOf(view, seat);
  const matcher = matcherFor(phase);
  const { holds, unwanted } = recall(view, seat);
  // A run has no use for a second card of one number.
  const took = phase.every(({ kind }) => kind === "run") ? [] : matcher.bucketsOf(holds);
  const refused = matcher.bucketsOf(unwanted.map(({ card }) => card));
  return (card) => {
    if (took.includes(matcher.bucketOf(card))) return COST.nextTookOne;
    return refused.includes(matcher.bucketOf(card)) ? COST.nextRefusedOne : 0;
  };
}

function fitOf(view: View, hand: readonly Card[]): Fit {
  const matcher = matcherFor(phaseOf(view, view.turn.seat));
  return matcher.fit(new HandCounts(matcher.bucketsOf(hand)));
}

function phasesOf({ players }: View, seat: Seat): number {
  return players[seat]?.completed ?? 0;
}
