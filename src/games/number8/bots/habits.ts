import type { Seat } from "#engine/game.ts";
import { type Card, isNumbered, isWild, type NumberedCard } from "../rules/cards.ts";
import { mostHits } from "../rules/hits.ts";
import type { Move } from "../rules/moves.ts";
import { closestPlan } from "../rules/plans.ts";
import { seatAfter } from "../rules/round.ts";
import { hasLaidDown } from "../rules/turn.ts";
import { phaseOf, type View } from "../rules/view.ts";
import { chooseDiscard, spareCards, worthToNextPlayer } from "./discard.ts";

/** What a bot would sooner do than the sound move, if anything. */
type Leaning = (view: View, sound: Move) => Move | undefined;

const FAVOURITE_NUMBER = 8;

export const HABITS = {
  "raids-discards": raidDiscards,
  "trusts-luck": trustLuck,
  "collects-eights": collectEights,
  "hoards-wilds": hoardWilds,
  "holds-grudges": holdGrudge,
  "saves-skips": saveSkip,
  "sheds-high": throwing((spare) => spare.toSorted((a, b) => b.number - a.number)[0]),
  "sheds-low": throwing((spare) => spare.toSorted((a, b) => a.number - b.number)[0]),
  "matches-colours": throwing((spare, view) =>
    spare.find(({ colour }) => colour === topNumbered(view)?.colour),
  ),
  "distrusts-new-cards": throwing((spare, { events }) => {
    const drawn = events.findLast((event) => event.type === "drew" || event.type === "took");
    return spare.find(({ id }) => id === drawn?.card?.id);
  }),
  "helps-neighbour": throwing((spare, view) => {
    const worth = worthToNextPlayer(view, nextSeat(view));
    return spare.find((card) => worth(card) > 0);
  }),
  "returns-rubbish": throwing((spare, view) => {
    const unwanted = numbersThrownBy(view, nextSeat(view));
    return spare.find(({ number }) => unwanted.includes(number));
  }),
} satisfies Record<string, Leaning>;

export type Habit = keyof typeof HABITS;

/** A taste in discards. It chooses only among spare cards, so that it costs the bot little. */
function throwing(choose: (spare: NumberedCard[], view: View) => Card | undefined): Leaning {
  return (view, sound) => {
    if (discarded(view, sound)?.kind !== "number") return undefined;
    const card = choose(spareCards(view, view.turn.seat), view);
    return card && { type: "discard", card: card.id };
  };
}

/** Takes any discard that matches a number in hand. */
function raidDiscards(view: View, sound: Move): Move | undefined {
  const top = topNumbered(view);
  const matches = view.hand.filter(isNumbered).some(({ number }) => number === top?.number);
  return matches ? takeOnImpulse(view, sound) : undefined;
}

/** Leaves a numbered discard, however useful, until the phase is nearly there. */
function trustLuck(view: View, sound: Move): Move | undefined {
  const { seat } = view.turn;
  if (sound.type !== "draw" || !topNumbered(view) || hasLaidDown(view, seat)) return undefined;
  const { missing } = closestPlan(view.hand, phaseOf(view, seat));
  return missing > 1 ? { type: "draw", from: "deck" } : undefined;
}

function collectEights(view: View, sound: Move): Move | undefined {
  if (sound.type === "draw") {
    return topNumbered(view)?.number === FAVOURITE_NUMBER ? takeOnImpulse(view, sound) : undefined;
  }
  return throwing((spare) => spare.find(({ number }) => number !== FAVOURITE_NUMBER))(view, sound);
}

/** Hits with a Wild only in the turn in which it goes out. */
function hoardWilds(view: View, sound: Move): Move | undefined {
  const { hand, laid } = view;
  const goesOut = sound.type === "hit" && mostHits(hand, laid).length >= hand.length - 1;
  if (sound.type !== "hit" || goesOut) return undefined;
  const others = hand.filter((card) => !isWild(card));
  const [hit] = mostHits(others, laid);
  return hit
    ? { type: "hit", card: hit.card.id, ...hit.spot }
    : chooseDiscard(view, view.turn.seat);
}

/** Aims a Skip at whoever last crossed it this round. */
function holdGrudge(view: View, sound: Move): Move | undefined {
  if (sound.type !== "discard" || sound.target === undefined) return undefined;
  const culprit = whoCrossed(view).findLast((seat) => view.turn.skipTargets.includes(seat));
  return culprit === undefined ? undefined : { ...sound, target: culprit };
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

/** Keeps a Skip until somebody lays down, and then aims it at them. */
function saveSkip(view: View, sound: Move): Move | undefined {
  const { seat, skipTargets } = view.turn;
  if (sound.type !== "discard" || sound.target === undefined) return undefined;
  const target = skipTargets.find((other) => hasLaidDown(view, other));
  if (target !== undefined) return { ...sound, target };
  // Once it is down itself, a Skip in hand only keeps it from going out.
  const [card] = hasLaidDown(view, seat) ? [] : spareCards(view, seat);
  return card && { type: "discard", card: card.id };
}

/** Never twice running, or a table of such bots would pass one card round and never draw. */
function takeOnImpulse(view: View, sound: Move): Move | undefined {
  const { seat } = view.turn;
  if (sound.type !== "draw" || hasLaidDown(view, seat)) return undefined;
  const lastDraw = view.events.findLast(
    (event) => (event.type === "drew" || event.type === "took") && event.seat === seat,
  );
  return lastDraw?.type === "took" ? undefined : { type: "draw", from: "discard" };
}

function discarded({ hand }: View, move: Move): Card | undefined {
  return move.type === "discard" ? hand.find(({ id }) => id === move.card) : undefined;
}

function topNumbered({ discards }: View): NumberedCard | undefined {
  return discards.slice(-1).find(isNumbered);
}

function nextSeat({ order, turn }: View): Seat {
  return seatAfter(order, turn.seat);
}

function numbersThrownBy({ events }: View, seat: Seat): number[] {
  return events.flatMap((event) =>
    event.type === "threw" && event.seat === seat && isNumbered(event.card)
      ? [event.card.number]
      : [],
  );
}
