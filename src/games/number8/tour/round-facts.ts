import type { Seat } from "#engine/game.ts";
import { isNumbered, isWild } from "../rules/cards.ts";
import { cardsIn } from "../rules/groups.ts";
import type { RoundEvent } from "../rules/round.ts";
import type { State } from "../rules/state.ts";
import { hasLaidDown } from "../rules/turn.ts";
import { turnsOf, withoutUndone } from "../rules/turn-log.ts";

/** What one seat did in a round, as far as feats care. A saved game holds these. */
export interface RoundFacts {
  /** Not counting those lost to a Skip. */
  readonly turns: number;
  readonly hits: number;
  readonly hitsOnRivals: number;
  /** Skips that cost a rival a turn. */
  readonly skips: number;
  readonly lay?: LayFacts;
  /** Absent until the round is over. */
  readonly end?: {
    readonly wentOut: boolean;
    /** How many rivals had laid down. */
    readonly rivalsDown: number;
    readonly penalty: number;
  };
}

interface LayFacts {
  /** Which of the seat's turns it was, counted from 1. */
  readonly turn: number;
  /** Whether nobody had laid down before. */
  readonly wasFirst: boolean;
  readonly cards: number;
  readonly wilds: number;
  readonly eights: number;
  /** How many of its cards the seat had taken from the discard pile. */
  readonly taken: number;
  /** How many cards the seat had taken from the discard pile in all. */
  readonly takesBefore: number;
}

/** The facts of the round on the table. A turn counts once it is over, since until then it can be undone. */
export function factsOfRound({ round, stage }: State, seat: Seat): RoundFacts {
  const { events, omittedEvents = 0 } = round;
  const isOver = stage.kind !== "playing";
  const settled = withoutUndone(
    isOver ? events : events.slice(0, events.findLastIndex(({ type }) => type === "threw") + 1),
  );
  const own = playedTurns(settled, seat);
  const hits = own.flat().filter((event) => event.type === "hit");
  const lay = factsOfLay(settled, seat, omittedEvents);
  return {
    turns: own.length + omittedEvents,
    hits: hits.length,
    hitsOnRivals: hits.filter(({ owner }) => owner !== seat).length,
    skips: own.flat().filter((event) => event.type === "threw" && event.target !== undefined)
      .length,
    ...(lay && { lay }),
    ...(isOver && {
      end: {
        wentOut: round.order.includes(seat) && round.hands[seat]?.length === 0,
        rivalsDown: round.order.filter((each) => each !== seat && hasLaidDown(round, each)).length,
        penalty: stage.summary.penalties[seat] ?? 0,
      },
    }),
  };
}

/**
 * A very long round forgets its first events. Each might have been a turn, a take or a rival's
 * lay-down, and counts as one, so that stalling gains nothing.
 */
function factsOfLay(
  events: readonly RoundEvent[],
  seat: Seat,
  forgotten: number,
): LayFacts | undefined {
  const lays = events.filter((event) => event.type === "laid");
  const laid = lays.find((event) => event.seat === seat);
  if (!laid) return undefined;
  const turns = playedTurns(events.slice(0, events.indexOf(laid)), seat);
  const takes = turns.flat().filter((event) => event.type === "took");
  const cards = cardsIn(laid.groups);
  return {
    turn: turns.length + forgotten,
    wasFirst: laid === lays[0] && forgotten === 0,
    cards: cards.length,
    wilds: cards.filter(isWild).length,
    eights: cards.filter((card) => isNumbered(card) && card.number === 8).length,
    taken: cards.filter(({ id }) => takes.some(({ card }) => card.id === id)).length,
    takesBefore: takes.length + forgotten,
  };
}

function playedTurns(events: readonly RoundEvent[], seat: Seat): RoundEvent[][] {
  return turnsOf(events, seat).filter(([first]) => first?.type !== "skipped");
}
