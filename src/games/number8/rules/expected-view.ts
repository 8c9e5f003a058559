import type { Seat } from "#engine/game.ts";
import { hashText } from "#engine/random.ts";
import { accept, type Result } from "#engine/result.ts";
import type { Card } from "./cards.ts";
import { number8 } from "./game.ts";
import type { Move } from "./moves.ts";
import { type RoundEvent, type Turn, turnsLost } from "./round.ts";
import type { State } from "./state.ts";
import { withoutUndone } from "./turn-log.ts";
import { makeView, type View } from "./view.ts";

/** Stands for every card that the viewer cannot see. */
const UNSEEN: Card = { id: "unseen", kind: "skip" };
/** The order of a shuffle is not in a view, so any will do. */
const ANY_CURSOR = { seed: hashText(""), position: 0 };

/**
 * What the viewer's move will do, found by playing it on what they can see. It gives `undefined`
 * where that is not enough. It leaves out the face of a card drawn from the draw pile, whether Undo
 * becomes possible, and the end of the round, for which only the cards move.
 */
export function foresee(view: View, move: Move): Result<View> | undefined {
  const { seat } = view;
  const isTurn = view.stage.kind === "playing" && view.turn.seat === seat;
  if (!isTurn || view.omittedEvents || isCardOnItsWay(view)) return undefined;
  if (move.type === "undo" || move.type === "ready") return undefined;

  const before = stateAsSeen(view, seat);
  const played = number8.play(before, seat, move, 0);
  if (!played.ok) return played;
  const { round, stage } = played.value;
  const goesOn = stage.kind === "playing";
  const after = makeView({ ...before, round }, seat);
  return accept({
    ...after,
    hand: after.hand.filter((card) => card !== UNSEEN),
    events: after.events.map((event) =>
      event.type === "drew" && event.card === UNSEEN ? { type: "drew", seat } : event,
    ),
    turn: { ...after.turn, canUndo: goesOn && move.type !== "discard" && view.turn.canUndo },
  });
}

export function expectedView(view: View, move: Move): View | undefined {
  const foreseen = foresee(view, move);
  return foreseen?.ok ? foreseen.value : undefined;
}

/** Whether the viewer has drawn a card, and has yet to be told which. */
export function isCardOnItsWay({ seat, hand, players }: View): boolean {
  return seat !== undefined && hand.length < (players[seat]?.handSize ?? 0);
}

/** A state that gives this view. What a view does not count is counted again from its events. */
function stateAsSeen(view: View, viewer: Seat): State {
  const { players, keepScore, twists, phases, tied, roundNumber, stage } = view;
  const { order, laid, discards, twist, events } = view;
  const unseen = (count: number): Card[] => Array<Card>(count).fill(UNSEEN);
  const standing = withoutUndone(events);
  return {
    options: { keepScore, twists, undo: false },
    standings: players.map(({ completed, score }) => ({ completed, score })),
    ...{ phases, tied, roundNumber, stage },
    round: {
      ...{ order, laid, discards, twist, events },
      hands: players.map(({ handSize }, seat) => (seat === viewer ? view.hand : unseen(handSize))),
      deck: unseen(view.deckSize),
      turn: turnSoFar(view, standing),
      skipsWaiting: skipsWaiting(view),
      timesRunOut: events.filter(({ type }) => type === "refilled").length,
      idleTurns: countIdleTurns(standing),
      cursor: ANY_CURSOR,
    },
  };
}

function turnSoFar({ turn, hand, laid }: View, events: readonly RoundEvent[]): Turn {
  const { seat, step } = turn;
  if (step === "draw") return { step, seat };
  const start = events.findLastIndex(({ type }) => type === "drew" || type === "took");
  const drewFrom = events[start]?.type === "took" ? "discard" : "deck";
  // No Undo is foreseen, so only the number of checkpoints matters.
  return { step, seat, drewFrom, checkpoints: events.slice(start + 1).map(() => ({ hand, laid })) };
}

/** A seat can be skipped again only once it has lost all of its turns to the last Skip. */
function skipsWaiting({ players, events, twist }: View): Seat[] {
  return players.flatMap(({ skipWaiting }, seat) => {
    if (!skipWaiting) return [];
    const skip = events.findLastIndex((event) => event.type === "threw" && event.target === seat);
    const since = events.slice(skip + 1);
    const lost = since.filter((event) => event.type === "skipped" && event.seat === seat);
    return turnsLost(seat, twist).slice(lost.length);
  });
}

function countIdleTurns(events: readonly RoundEvent[]): number {
  let idle = 0;
  for (const [index, { type }] of events.entries()) {
    if (type === "skipped") idle += 1;
    if (type === "threw") idle = events[index - 1]?.type === "took" ? idle + 1 : 0;
  }
  return idle;
}
