import type { Seat } from "#engine/game.ts";
import type { Random } from "#engine/random.ts";
import { type Card, isNumbered, isWild } from "../rules/cards.ts";
import { type Hit, type Laid, mostHits } from "../rules/hits.ts";
import type { Move } from "../rules/moves.ts";
import type { Plan } from "../rules/plans.ts";
import { mayTake } from "../rules/turn.ts";
import type { View } from "../rules/view.ts";

/** A legal move, and about how many turns a bot thinks that it costs. Only differences matter. */
export interface Choice {
  readonly move: Move;
  readonly cost: number;
}

/** One level's way of playing. It returns at least one choice for the seat whose turn it is. */
export type Strategy = (view: View, random: Random) => Choice[];

/** The choice that costs least, or the first of them if several tie. */
export function cheapest<Each extends { readonly cost: number }>(choices: readonly Each[]): Each {
  return choices.reduce((best, choice) => (choice.cost < best.cost ? choice : best));
}

const DRAW: Move = { type: "draw", from: "deck" };
const TAKE: Move = { type: "draw", from: "discard" };

/** The cost of throwing the card that was just taken, which wastes the turn and looks foolish. */
const THROWING_BACK = 0.3;
/** The cost of keeping back a Wild that could be hit. */
const HOARDING = 0.02;
/** Under Keep score it is higher, because a Wild left in the hand costs 25 points. */
const HOARDING_WITH_SCORE = 0.4;

/** `gainOf` says how many turns taking the top discard saves over drawing. It may be negative. */
export function drawChoices(view: View, gainOf: (top: Card) => number): Choice[] {
  const top = view.discards.at(-1);
  const draw = { move: DRAW, cost: 0 };
  if (!top || !mayTake(top, view.twist)) return [draw];
  return [draw, { move: TAKE, cost: -gainOf(top) }];
}

/** The cards to choose a discard from, Skips aside. A Wild is among them only if all are Wilds. */
export function throwChoices({ hand, events }: View, costOf: (card: Card) => number): Choice[] {
  const drawn = events.findLast(({ type }) => type === "drew" || type === "took");
  const justTaken = drawn?.type === "took" ? drawn.card.id : undefined;
  return (hand.every(isWild) ? hand : hand.filter(isNumbered)).map((card) => ({
    move: { type: "discard", card: card.id },
    cost: costOf(card) + (card.id === justTaken ? THROWING_BACK : 0),
  }));
}

/** A choice for each seat that a Skip in hand may name, or one plain discard if there is none. */
export function skipChoices({ hand, turn }: View, costOf: (target?: Seat) => number): Choice[] {
  const skip = hand.find(({ kind }) => kind === "skip");
  if (!skip) return [];
  return (turn.skipTargets.length > 0 ? turn.skipTargets : [undefined]).map((target) => ({
    move: { type: "discard", card: skip.id, target },
    cost: costOf(target),
  }));
}

/**
 * For a player who has laid down: the hit that starts the longest series of hits, or else the
 * `discards`. Keeping Wilds back is also a choice, since they can be hit in any later turn.
 */
export function shedChoices(
  view: View,
  table: Laid,
  discards: () => Choice[],
  costOfKeeping = view.keepScore ? HOARDING_WITH_SCORE : HOARDING,
): Choice[] {
  const { hand } = view;
  const hits = mostHits(hand, table);
  const [first] = hits;
  if (!first) return discards();
  const best = { move: hitMove(first), cost: 0 };
  if (hits.length >= hand.length - 1 || !isWild(first.card)) return [best];

  const [plain] = mostHits(hand.filter(isNumbered), table);
  const others = plain ? [{ move: hitMove(plain), cost: 0 }] : discards();
  const least = cheapest(others).cost;
  return [best, ...others.map((other) => ({ ...other, cost: other.cost - least + costOfKeeping }))];
}

function hitMove({ card, spot }: Hit): Move {
  return { type: "hit", card: card.id, ...spot };
}

/** Whether a card would be hit this turn by a player who has laid down. */
export function wouldHit(card: Card, hand: readonly Card[], table: Laid): boolean {
  return mostHits([...hand, card], table).length > mostHits(hand, table).length;
}

/** The card that a move takes from the pile, hits or throws. */
export function cardMoved({ hand, discards }: View, move: Move): Card | undefined {
  if (move.type === "draw") return move.from === "discard" ? discards.at(-1) : undefined;
  return "card" in move ? hand.find(({ id }) => id === move.card) : undefined;
}

export function uses({ groups }: Plan, card: Card): boolean {
  return groups.some((slots) => slots.some((slot) => slot.card === card));
}
