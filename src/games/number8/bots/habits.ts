import type { Seat } from "#engine/game.ts";
import { HIGHEST, isNumbered, LOWEST, type NumberedCard } from "../rules/cards.ts";
import type { Move } from "../rules/moves.ts";
import { closestPlan } from "../rules/plans.ts";
import { seatAfter } from "../rules/round.ts";
import { hasLaidDown } from "../rules/turn.ts";
import { phaseOf, type View } from "../rules/view.ts";
import { cardMoved } from "./choice.ts";
import { recall } from "./memory.ts";

/**
 * How much a character likes a move: 1 for one that is just its style, less than 0 for one that it
 * hates. It only sways a choice between moves that are nearly as good, so it costs little.
 */
export type Liking = (view: View, move: Move) => number;

const FAVOURITE_NUMBER = 8;
/** The two piles are seldom as close in worth as two spare cards are, so it takes more to sway. */
const PILE_URGE = 3;
/** Likewise for Skips. */
const SKIP_URGE = 4;

export const HABITS = {
  "raids-discards": (view, move) => {
    const top = takenOnImpulse(view, move);
    const matches = view.hand.filter(isNumbered).some(({ number }) => number === top?.number);
    return matches ? PILE_URGE : 0;
  },
  "trusts-luck": trustLuck,
  "collects-eights": (view, move) => {
    if (takenOnImpulse(view, move)?.number === FAVOURITE_NUMBER) return PILE_URGE;
    return thrown(view, move)?.number === FAVOURITE_NUMBER ? -PILE_URGE : 0;
  },
  "hoards-wilds": (view, move) => {
    if (cardMoved(view, move)?.kind !== "wild") return 0;
    return move.type === "draw" ? 1 : -1;
  },
  "holds-grudges": holdGrudge,
  "saves-skips": (view, move) => {
    if (move.type !== "discard" || move.target === undefined) return 0;
    if (hasLaidDown(view, move.target)) return SKIP_URGE;
    // Once it is down itself, a Skip in hand only keeps it from going out.
    return hasLaidDown(view, view.turn.seat) ? 0 : -1;
  },
  "sheds-high": throwing(({ number }) => heightOf(number)),
  "sheds-low": throwing(({ number }) => heightOf(HIGHEST + LOWEST - number)),
  "matches-colours": throwing(({ colour }, { discards }) =>
    Number(colour === discards.slice(-1).find(isNumbered)?.colour),
  ),
  "distrusts-new-cards": throwing(({ id }, { events }) =>
    Number(id === events.findLast((event) => event.type === "drew")?.card?.id),
  ),
  "helps-neighbour": throwing((card, view) => {
    const next = nextSeat(view);
    const byColour = phaseOf(view, next).some(({ kind }) => kind === "colour");
    const taken = recall(view, next).holds.filter(isNumbered);
    const isAlike = (other: NumberedCard): boolean =>
      byColour ? other.colour === card.colour : other.number === card.number;
    // It has to outweigh the better levels' wish to starve that very player.
    return taken.some(isAlike) ? PILE_URGE : 0;
  }),
  "returns-rubbish": throwing(({ number }, view) => {
    const { refused } = recall(view, nextSeat(view));
    return Number(refused.some(({ card, how }) => how === "threw" && card.number === number));
  }),
} satisfies Record<string, Liking>;

export type Habit = keyof typeof HABITS;

/** A taste in numbered discards. */
function throwing(likes: (card: NumberedCard, view: View) => number): Liking {
  return (view, move) => {
    const card = thrown(view, move);
    return card ? likes(card, view) : 0;
  };
}

/** From -1 for the lowest number to 1 for the highest. */
function heightOf(number: number): number {
  return (2 * (number - LOWEST)) / (HIGHEST - LOWEST) - 1;
}

/** Would sooner draw than take a numbered discard, until the phase is nearly there. */
function trustLuck(view: View, move: Move): number {
  const { seat } = view.turn;
  if (move.type !== "draw" || hasLaidDown(view, seat)) return 0;
  if (cardMoved(view, move)?.kind !== "number") return 0;
  return closestPlan(view.hand, phaseOf(view, seat)).missing > 1 ? -PILE_URGE : 0;
}

/** Aims a Skip at whoever last crossed it this round. */
function holdGrudge(view: View, move: Move): number {
  if (move.type !== "discard" || move.target === undefined) return 0;
  const culprit = whoCrossed(view).findLast((seat) => view.turn.skipTargets.includes(seat));
  return move.target === culprit ? SKIP_URGE : 0;
}

/** The seats that have skipped the one to play, or helped themselves to its discard, in order. */
function whoCrossed({ events, turn }: View): Seat[] {
  return events.flatMap((event, i) => {
    if (event.type === "threw") return event.target === turn.seat ? [event.seat] : [];
    if (event.type !== "took") return [];
    const thrown = events.slice(0, i).findLast((earlier) => earlier.type === "threw");
    return thrown?.seat === turn.seat ? [event.seat] : [];
  });
}

/** Never twice running, or a table of such bots would pass one card round and never draw. */
function takenOnImpulse(view: View, move: Move): NumberedCard | undefined {
  const { seat } = view.turn;
  if (move.type !== "draw" || hasLaidDown(view, seat)) return undefined;
  const lastDraw = view.events.findLast(
    (event) => (event.type === "drew" || event.type === "took") && event.seat === seat,
  );
  const card = cardMoved(view, move);
  return card && isNumbered(card) && lastDraw?.type !== "took" ? card : undefined;
}

function thrown(view: View, move: Move): NumberedCard | undefined {
  const card = cardMoved(view, move);
  return move.type === "discard" && card && isNumbered(card) ? card : undefined;
}

function nextSeat({ order, turn }: View): Seat {
  return seatAfter(order, turn.seat);
}
