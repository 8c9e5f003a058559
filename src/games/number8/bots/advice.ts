import type { Seat } from "#engine/game.ts";
import { hashText, Random } from "#engine/random.ts";
import { type Card, isNumbered, isWild, without } from "../rules/cards.ts";
import { mostHits, spotsFor } from "../rules/hits.ts";
import type { Move, MoveOf } from "../rules/moves.ts";
import { closestPlan } from "../rules/plans.ts";
import { seatAfter } from "../rules/round.ts";
import { hasLaidDown, hittable, mayTake } from "../rules/turn.ts";
import { phaseOf, type View } from "../rules/view.ts";
import { cheapest, wouldHit } from "./choice.ts";
import { thinkHard } from "./hard/hard.ts";
import { allyFor, paysToKeepWild } from "./hard/shedding.ts";
import { laysToWin } from "./hard/table-estimate.ts";
import { recall } from "./memory.ts";

export interface Advice {
  readonly move: Move;
  readonly reason: Reason;
}

/** Hard's move, with no habit, for the seat whose turn it is. */
export function advise(view: View, random: Random): Advice {
  if (view.stage.kind !== "playing") return { move: { type: "ready" }, reason: { code: "ready" } };
  const { move } = cheapest(thinkHard(view, random));
  return { move, reason: reasonFor(view, move) };
}

/** Seeded by the position, so that asking twice gives one answer, and the review agrees with a hint. */
export function randomFor(view: View): Random {
  return new Random({ seed: hashText(JSON.stringify(view)) });
}

/** Why a move is good. Each is a fact of the position, which the player can check. */
export type Reason =
  /** The round is over. */
  | { readonly code: "ready" }
  /** The rules forbid taking the top discard. */
  | { readonly code: "draw-only-choice" }
  /** The top discard neither brings the phase closer nor can be hit. */
  | { readonly code: "draw-no-use"; readonly card: Card }
  /** The top discard is of some use, but an unseen card promises more. */
  | { readonly code: "draw-better-odds"; readonly card: Card }
  | { readonly code: "take-wild" }
  | { readonly code: "take-completes"; readonly card: Card }
  /** With it the phase lacks only `missing` cards, at least one. */
  | { readonly code: "take-closer"; readonly card: Card; readonly missing: number }
  | { readonly code: "take-to-hit"; readonly card: Card }
  /** It is no help at once, but leaves a hand with better chances. */
  | { readonly code: "take-for-later"; readonly card: Card }
  /** It is the last phase, and laying it down wins the game. */
  | { readonly code: "lay-to-win" }
  | { readonly code: "lay-down" }
  /** Every card can be shed this turn, starting with this one. */
  | { readonly code: "hit-to-go-out"; readonly card: Card }
  /** It lengthens a run so that `next` can follow. */
  | { readonly code: "hit-opens"; readonly card: Card; readonly next: Card }
  | { readonly code: "hit-sheds"; readonly card: Card }
  /** It is the last card in the hand. */
  | { readonly code: "throw-to-go-out"; readonly card: Card }
  /** `seat` has laid down, and could go out. */
  | { readonly code: "skip-threat"; readonly seat: Seat }
  /** `seat` has not laid down, and loses a turn to do it in. */
  | { readonly code: "skip-rival"; readonly seat: Seat }
  /** The phase is no further off without it, and `seat`, who is next, threw or passed its number. */
  | { readonly code: "throw-safe"; readonly card: Card; readonly seat: Seat }
  /** The phase is no further off without it. */
  | { readonly code: "throw-spare"; readonly card: Card }
  /** The player has laid down, and it fits no group on the table. */
  | { readonly code: "throw-no-hit"; readonly card: Card }
  /** It fits no group either, and the Wild in hand could yet join a drawn card to a run. */
  | { readonly code: "throw-keep-wild"; readonly card: Card }
  /** `seat` can take it and go out, which holds back those who have not laid down. */
  | { readonly code: "throw-to-end"; readonly card: Card; readonly seat: Seat }
  /** The hand holds the phase, but more draws would help it in hand than on the table. */
  | { readonly code: "throw-and-wait"; readonly card: Card }
  /** It is of some use, but losing it costs least. */
  | { readonly code: "throw-least-missed"; readonly card: Card };

export function reasonFor(view: View, move: Move): Reason {
  switch (move.type) {
    case "draw":
      return reasonToDraw(view, move);
    case "lay":
      return { code: laysToWin(view, view.turn.seat) ? "lay-to-win" : "lay-down" };
    case "hit":
      return reasonToHit(view, held(view, move));
    case "discard":
      return reasonToThrow(view, held(view, move), move.target);
    default:
      return { code: "ready" };
  }
}

function reasonToDraw(view: View, { from }: MoveOf<"draw">): Reason {
  const card = view.discards.at(-1);
  if (!card || !mayTake(card, view.twist)) return { code: "draw-only-choice" };
  const gain = gainFrom(view, card);
  if (from === "deck") return { code: gain ? "draw-better-odds" : "draw-no-use", card };
  return gain ?? { code: "take-for-later", card };
}

function gainFrom(view: View, card: Card): Reason | undefined {
  if (isWild(card)) return { code: "take-wild" };
  const { hand, turn } = view;
  if (hasLaidDown(view, turn.seat)) {
    return wouldHit(card, hand, hittable(view, turn.seat))
      ? { code: "take-to-hit", card }
      : undefined;
  }
  const missing = missingFrom(view, [...hand, card]);
  if (missing === missingFrom(view, hand)) return undefined;
  return missing === 0 ? { code: "take-completes", card } : { code: "take-closer", card, missing };
}

function reasonToHit(view: View, card: Card): Reason {
  const { hand, turn } = view;
  const laid = hittable(view, turn.seat);
  const hits = mostHits(hand, laid);
  if (hits.length >= hand.length - 1) return { code: "hit-to-go-out", card };
  const [first, second] = hits;
  const opens = first?.card === card && second && spotsFor(second.card, laid).length === 0;
  return opens ? { code: "hit-opens", card, next: second.card } : { code: "hit-sheds", card };
}

function reasonToThrow(view: View, card: Card, target: Seat | undefined): Reason {
  const { hand, order, turn } = view;
  if (hand.length === 1) return { code: "throw-to-go-out", card };
  if (target !== undefined) {
    return { code: hasLaidDown(view, target) ? "skip-threat" : "skip-rival", seat: target };
  }
  if (hasLaidDown(view, turn.seat)) return reasonToShed(view, card);
  if (missingFrom(view, hand) === 0) return { code: "throw-and-wait", card };
  if (missingFrom(view, without(hand, [card])) > missingFrom(view, hand)) {
    return { code: "throw-least-missed", card };
  }
  const seat = seatAfter(order, turn.seat);
  return didNotWant(view, seat, card)
    ? { code: "throw-safe", card, seat }
    : { code: "throw-spare", card };
}

function reasonToShed(view: View, card: Card): Reason {
  const ally = allyFor(view, card);
  if (ally !== undefined) return { code: "throw-to-end", card, seat: ally };
  const hits = spotsFor(card, hittable(view, view.turn.seat)).length > 0;
  if (hits) return { code: "throw-least-missed", card };
  return { code: paysToKeepWild(view) ? "throw-keep-wild" : "throw-no-hit", card };
}

/** Whether a seat that is still collecting has thrown or passed a card of this number. */
function didNotWant(view: View, seat: Seat, card: Card): boolean {
  const byNumber = phaseOf(view, seat).every(({ kind }) => kind !== "colour");
  if (!byNumber || !isNumbered(card) || hasLaidDown(view, seat)) return false;
  return recall(view, seat).unwanted.some((each) => each.card.number === card.number);
}

function missingFrom(view: View, hand: readonly Card[]): number {
  return closestPlan(hand, phaseOf(view, view.turn.seat)).missing;
}

function held({ hand }: View, move: MoveOf<"hit" | "discard">): Card {
  const card = hand.find(({ id }) => id === move.card);
  if (!card) throw new RangeError(`${move.card} is not in the hand`);
  return card;
}
