import type { Seat } from "#engine/game.ts";
import { type Card, isNumbered, isWild, penalty, without } from "#games/number8/rules/cards.ts";
import { groupAt, spotsFor } from "#games/number8/rules/hits.ts";
import { layMove, type Move } from "#games/number8/rules/moves.ts";
import { closestPlan, rowsOf } from "#games/number8/rules/plans.ts";
import { hasLaidDown, mayTake } from "#games/number8/rules/turn.ts";
import { phaseOf, type View } from "#games/number8/rules/view.ts";

/**
 * The baseline that the bots are measured against, under the default rules. Never change how it
 * plays, or figures stop being comparable. It shares no strategy code with the bots. Ties go to the
 * card held longest.
 */
export function greedyMove(view: View): Move {
  if (view.stage.kind !== "playing") return { type: "ready" };
  if (view.turn.step === "draw") return draw(view);
  return (isDown(view) ? hit(view) : layDown(view)) ?? discard(view);
}

/** Before laying down, takes the discard if it lowers missing; afterwards, if it hits. */
function draw(view: View): Move {
  const top = view.discards.at(-1);
  const helps = (card: Card): boolean =>
    isDown(view)
      ? spotsFor(card, view.laid).length > 0
      : missing(view, [...view.hand, card]) < missing(view, view.hand);
  return { type: "draw", from: top && mayTake(top) && helps(top) ? "discard" : "deck" };
}

/** As soon as possible, with the fewest Wilds. */
function layDown(view: View): Move | undefined {
  const plan = closestPlan(view.hand, phaseOf(view, view.turn.seat));
  if (plan.missing > 0) return undefined;
  return layMove(rowsOf(plan));
}

/** All that can be hit: numbered cards first, and runs before other groups. */
function hit({ hand, laid }: View): Move | undefined {
  const hits = hand.flatMap((card) => spotsFor(card, laid).map((spot) => ({ card, spot })));
  const first = least(
    hits,
    ({ card }) => Number(isWild(card)),
    ({ spot }) => Number(groupAt(laid, spot)?.kind !== "run"),
  );
  return first && { type: "hit", card: first.card.id, ...first.spot };
}

/**
 * A Skip, at the player furthest ahead. Otherwise, never a Wild unless it must, the card whose loss
 * leaves missing lowest, and of those the highest penalty.
 */
function discard(view: View): Move {
  const { hand, players, turn } = view;
  const skip = hand.find(({ kind }) => kind === "skip");
  if (skip) {
    const behind = (seat: Seat): number => -(players[seat]?.completed ?? 0);
    return { type: "discard", card: skip.id, target: least(turn.skipTargets, behind) };
  }
  const dearestFirst = (hand.every(isWild) ? hand : hand.filter(isNumbered)).toSorted(
    (a, b) => penalty(b) - penalty(a),
  );
  const lacks = (cards: readonly Card[]): number => (isDown(view) ? 0 : missing(view, cards));
  const lacksWithout = (card: Card): number => lacks(without(hand, [card]));
  // No discard can lower `missing`, so the first that does not raise it is as good as any.
  const now = lacks(hand);
  const card =
    dearestFirst.find((each) => lacksWithout(each) === now) ?? least(dearestFirst, lacksWithout);
  return { type: "discard", card: card?.id ?? "" };
}

function isDown(view: View): boolean {
  return hasLaidDown(view, view.turn.seat);
}

/** The fewest cards that a hand lacks for its phase, Wilds counted. */
function missing(view: View, hand: readonly Card[]): number {
  return closestPlan(hand, phaseOf(view, view.turn.seat)).missing;
}

/** The first item that is lowest by the first measure, then by the next, and so on. */
function least<Item>(
  items: readonly Item[],
  ...measures: ((item: Item) => number)[]
): Item | undefined {
  return measures.reduce((left, measure) => {
    const scores = left.map(measure);
    return left.filter((_, i) => scores[i] === Math.min(...scores));
  }, items)[0];
}
