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
 * How much a character likes a move: 1 or more if it is typical, negative if it dislikes it. A
 * small multiple of this is taken off the move's cost, so a habit decides only close choices.
 */
export type Preference = (view: View, move: Move) => number;

const FAVOURITE_NUMBER = 8;

/** A habit that seldom applies must be stronger to be noticed, and costs few games even so. */
const STRENGTH = { slight: 1, plain: 2, strong: 4, rare: 7, rarest: 11 } as const;

export const HABITS = {
  "raids-discards": raidDiscards,
  "trusts-luck": trustLuck,
  "collects-eights": (view, move) => {
    if (takenOnImpulse(view, move)?.number === FAVOURITE_NUMBER) return STRENGTH.rare;
    return thrown(view, move)?.number === FAVOURITE_NUMBER ? -STRENGTH.strong : 0;
  },
  "hoards-wilds": (view, move) => {
    if (cardMoved(view, move)?.kind !== "wild") return 0;
    return move.type === "draw" ? STRENGTH.slight : -STRENGTH.slight;
  },
  "holds-grudges": holdGrudge,
  "saves-skips": (view, move) => {
    if (move.type !== "discard" || move.target === undefined) return 0;
    if (hasLaidDown(view, move.target)) return STRENGTH.rare;
    // Once it is down itself, a Skip in hand only keeps it from going out.
    return hasLaidDown(view, view.turn.seat) ? 0 : -STRENGTH.strong * (view.order.length - 1);
  },
  "sheds-high": throwing(({ number }) => heightOf(number)),
  "sheds-low": throwing(({ number }) => heightOf(HIGHEST + LOWEST - number)),
  "matches-colours": throwing(({ colour }, { discards }) =>
    colour === discards.slice(-1).find(isNumbered)?.colour ? STRENGTH.plain : 0,
  ),
  "distrusts-new-cards": throwing(({ id }, { events }) =>
    id === events.findLast((event) => event.type === "drew")?.card?.id ? STRENGTH.slight : 0,
  ),
  "helps-neighbour": throwing((card, view) => {
    const next = nextSeat(view);
    const byColour = phaseOf(view, next).some(({ kind }) => kind === "colour");
    const taken = recall(view, next).holds.filter(isNumbered);
    const isAlike = (other: NumberedCard): boolean =>
      byColour ? other.colour === card.colour : other.number === card.number;
    return taken.some(isAlike) ? STRENGTH.rarest : 0;
  }),
  "returns-rubbish": throwing(({ number }, view) => {
    const { unwanted } = recall(view, nextSeat(view));
    const isTheirs = unwanted.some(({ card, how }) => how === "threw" && card.number === number);
    return isTheirs ? STRENGTH.strong : 0;
  }),
} satisfies Record<string, Preference>;

export type Habit = keyof typeof HABITS;

/**
 * These habits depend on cards that only the bot has seen. So that a remark gives nothing away, it
 * is prompted only by the part of the move that everyone can see.
 */
const VISIBLE_SIGNS: Partial<Record<Habit, (move: Move) => boolean>> = {
  "raids-discards": (move) => move.type === "draw" && move.from === "discard",
  "trusts-luck": (move) => move.type === "draw" && move.from === "deck",
  "distrusts-new-cards": (move) => move.type === "discard" && move.target === undefined,
};

/** Whether the other players could take a move for that habit. */
export function looksLike(habit: Habit, view: View, move: Move): boolean {
  return VISIBLE_SIGNS[habit]?.(move) ?? HABITS[habit](view, move) >= 1;
}

/** A preference about which numbered card to discard. */
function throwing(likes: (card: NumberedCard, view: View) => number): Preference {
  return (view, move) => {
    const card = thrown(view, move);
    return card ? likes(card, view) : 0;
  };
}

/** From -1 for the lowest number to 1 for the highest. */
function heightOf(number: number): number {
  return (2 * (number - LOWEST)) / (HIGHEST - LOWEST) - 1;
}

/** Takes a discard that matches a number in hand, all the more while the phase is far off. */
function raidDiscards(view: View, move: Move): number {
  const top = takenOnImpulse(view, move);
  if (!view.hand.filter(isNumbered).some(({ number }) => number === top?.number)) return 0;
  return isFarOff(view) ? STRENGTH.rare : STRENGTH.strong;
}

/** Would sooner draw than take a numbered discard, until the phase is nearly there. */
function trustLuck(view: View, move: Move): number {
  const { seat } = view.turn;
  if (move.type !== "draw" || hasLaidDown(view, seat)) return 0;
  if (cardMoved(view, move)?.kind !== "number") return 0;
  return isFarOff(view) ? -STRENGTH.rare : 0;
}

function isFarOff(view: View): boolean {
  return closestPlan(view.hand, phaseOf(view, view.turn.seat)).missing > 1;
}

/** Aims a Skip at whoever last provoked the bot this round. */
function holdGrudge(view: View, move: Move): number {
  if (move.type !== "discard" || move.target === undefined) return 0;
  const provoker = whoProvoked(view).findLast((seat) => view.turn.skipTargets.includes(seat));
  return move.target === provoker ? STRENGTH.rare : 0;
}

/** The seats that have skipped the current player or taken its discard, in order. */
function whoProvoked({ events, turn }: View): Seat[] {
  return events.flatMap((event, i) => {
    if (event.type === "threw") return event.target === turn.seat ? [event.seat] : [];
    if (event.type !== "took") return [];
    const thrown = events.slice(0, i).findLast((earlier) => earlier.type === "threw");
    return thrown?.seat === turn.seat ? [event.seat] : [];
  });
}

/**
 * The numbered discard that a move takes, unless the bot also took one last turn. Without that
 * limit, a table of such bots would pass one card round and never draw.
 */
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
