import type { Seat } from "#engine/game.ts";
import { type Cursor, Random } from "#engine/random.ts";
import type { Card } from "./cards.ts";
import type { Group } from "./groups.ts";
import type { Laid } from "./hits.ts";
import type { Pile } from "./moves.ts";
import { rulesUnder, type Twist } from "./twists.ts";

const TIMES_DECK_MAY_RUN_OUT = 3;
const IDLE_CIRCUITS = 3;

/** The hand and the table as they were before a lay-down or a hit. */
interface Checkpoint {
  readonly hand: readonly Card[];
  readonly laid: Laid;
}

export type Turn =
  | { readonly step: "draw"; readonly seat: Seat }
  | {
      readonly step: "play";
      readonly seat: Seat;
      readonly drewFrom: Pile;
      readonly checkpoints: readonly Checkpoint[];
    };

export type Ending =
  | { readonly kind: "went-out"; readonly seat: Seat }
  | { readonly kind: "laid-last-phase"; readonly seat: Seat }
  | { readonly kind: "deck-ran-out" }
  | { readonly kind: "standstill" };

export interface Round extends EventLog {
  /** The seats that were dealt in, in the order of play. A tie-break leaves some out. */
  readonly order: readonly Seat[];
  readonly hands: readonly (readonly Card[])[];
  readonly laid: Laid;
  /** The draw pile, top card first. */
  readonly deck: readonly Card[];
  /** The discard pile, top card last. */
  readonly discards: readonly Card[];
  readonly turn: Turn;
  /** A seat is here once for each turn that it will lose. */
  readonly skipsWaiting: readonly Seat[];
  readonly timesRunOut: number;
  /** Turns in a row in which nobody drew from the draw pile, laid down or hit. */
  readonly idleTurns: number;
  /** Where the game's next shuffle starts. */
  readonly cursor: Cursor;
  readonly twist?: Twist;
  readonly ending?: Ending;
}

export interface Deal {
  readonly seats: number;
  readonly order: readonly Seat[];
  /** Top card first: each hand in the order of play, a card to turn up, the draw pile. */
  readonly pack: readonly Card[];
  readonly cursor: Cursor;
  readonly twist?: Twist;
}

export function dealRound({ seats, order, pack, cursor, twist }: Deal): Round {
  const { handSize } = rulesUnder(twist);
  const deck = [...pack];
  const dealt = new Map(order.map((seat) => [seat, deck.splice(0, handSize)]));
  const turnedUp = deck.shift();
  const [first] = order;
  if (!turnedUp || first === undefined) throw new RangeError("A deal needs cards and players");
  const round: Round = {
    order,
    hands: Array.from({ length: seats }, (_, seat) => dealt.get(seat) ?? []),
    laid: Array.from({ length: seats }, () => []),
    deck,
    discards: [turnedUp],
    turn: { step: "draw", seat: first },
    skipsWaiting: turnedUp.kind === "skip" ? turnsLost(first, twist) : [],
    timesRunOut: 0,
    idleTurns: 0,
    events: [{ type: "turned-up", card: turnedUp }],
    cursor,
    ...(twist && { twist }),
  };
  return beginTurn(round, first);
}

/** Moves play on after a discard. Whoever drew the last card has had their whole turn by now. */
export function endTurn(round: Round, wasIdle: boolean): Round {
  const counted = { ...round, idleTurns: wasIdle ? round.idleTurns + 1 : 0 };
  const next = round.deck.length > 0 ? counted : runOut(counted);
  return next.ending ? next : beginTurn(next, seatAfter(round.order, round.turn.seat));
}

/** What one Skip adds to `skipsWaiting`. */
export function turnsLost(target: Seat, twist: Twist | undefined): Seat[] {
  return Array<Seat>(rulesUnder(twist).turnsSkipped).fill(target);
}

export function seatAfter(order: readonly Seat[], seat: Seat): Seat {
  return order[(order.indexOf(seat) + 1) % order.length] ?? seat;
}

export function record(round: Round, event: RoundEvent): Round {
  const { events, omittedEvents } = round;
  return { ...round, ...trimLog({ events: [...events, event], omittedEvents }) };
}

function beginTurn(round: Round, seat: Seat): Round {
  if (round.idleTurns >= IDLE_CIRCUITS * round.order.length) {
    return { ...round, ending: { kind: "standstill" } };
  }
  if (!round.skipsWaiting.includes(seat)) return { ...round, turn: { step: "draw", seat } };
  const passed = {
    ...record(round, { type: "skipped", seat }),
    skipsWaiting: round.skipsWaiting.toSpliced(round.skipsWaiting.indexOf(seat), 1),
    idleTurns: round.idleTurns + 1,
  };
  return beginTurn(passed, seatAfter(round.order, seat));
}

function runOut(round: Round): Round {
  const timesRunOut = round.timesRunOut + 1;
  if (timesRunOut === TIMES_DECK_MAY_RUN_OUT) {
    return { ...round, timesRunOut, ending: { kind: "deck-ran-out" } };
  }
  const random = new Random(round.cursor);
  return {
    ...record(round, { type: "refilled" }),
    timesRunOut,
    deck: random.shuffle(round.discards.slice(0, -1)),
    discards: round.discards.slice(-1),
    cursor: random.cursor,
  };
}

export type RoundEvent =
  | { readonly type: "turned-up"; readonly card: Card }
  /** From the draw pile. Only the seat that drew it is told the card. */
  | { readonly type: "drew"; readonly seat: Seat; readonly card?: Card }
  | { readonly type: "took"; readonly seat: Seat; readonly card: Card }
  | { readonly type: "laid"; readonly seat: Seat; readonly groups: readonly Group[] }
  | {
      readonly type: "hit";
      readonly seat: Seat;
      readonly card: Card;
      readonly owner: Seat;
      readonly group: number;
    }
  | { readonly type: "undid"; readonly seat: Seat; readonly cards: readonly Card[] }
  | { readonly type: "threw"; readonly seat: Seat; readonly card: Card; readonly target?: Seat }
  | { readonly type: "skipped"; readonly seat: Seat }
  | { readonly type: "refilled" };

export function eventAsSeenBy(event: RoundEvent, seat: Seat | undefined): RoundEvent {
  return event.type === "drew" && event.seat !== seat ? { type: "drew", seat: event.seat } : event;
}

/** Several times as many as an ordinary round has. Players who stall could make thousands. */
export const MOST_EVENTS = 700;

/** What has happened in a round, oldest first. Both a round and a view of it have one. */
export interface EventLog {
  readonly events: readonly RoundEvent[];
  /** In a very long round, how many events are left out. The first is kept to identify the deal. */
  readonly omittedEvents?: number;
}

export function trimLog({ events, omittedEvents }: EventLog): EventLog {
  const excess = events.length - MOST_EVENTS;
  if (excess <= 0) return omittedEvents ? { events, omittedEvents } : { events };
  return { events: events.toSpliced(1, excess), omittedEvents: (omittedEvents ?? 0) + excess };
}

/** How many events the round has had. It never falls, so it identifies a moment in the round. */
export function countEvents({ events, omittedEvents = 0 }: EventLog): number {
  return events.length + omittedEvents;
}

/** The events after the round's first `count`, as far as the log still has them. */
export function eventsSince({ events, omittedEvents }: EventLog, count: number): RoundEvent[] {
  return events.slice(omittedEvents ? Math.max(1, count - omittedEvents) : count);
}
