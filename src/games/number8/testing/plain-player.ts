import type { Random } from "#engine/random.ts";
import { isWild, without } from "../rules/cards.ts";
import { mostHits } from "../rules/hits.ts";
import { layMove, type Move } from "../rules/moves.ts";
import { bestLayDown, closestPlan } from "../rules/plans.ts";
import { hasLaidDown, hittable, mayTake } from "../rules/turn.ts";
import { phaseOf, type View } from "../rules/view.ts";

/** A quick player that makes progress under any house rules, for tests of the rules alone. */
export function plainMove(view: View, random: Random): Move {
  if (view.stage.kind !== "playing") return { type: "ready" };
  const { hand, turn } = view;
  if (turn.step === "draw") {
    const top = view.discards.at(-1);
    const takes = top && mayTake(top, view.twist) && random.below(6) === 0;
    return { type: "draw", from: takes ? "discard" : "deck" };
  }

  const table = hittable(view, turn.seat);
  const phase = phaseOf(view, turn.seat);
  let spare = hand;
  if (hasLaidDown(view, turn.seat)) {
    const [hit] = mostHits(hand, table);
    if (hit) return { type: "hit", card: hit.card.id, ...hit.spot };
  } else {
    const plan = closestPlan(hand, phase);
    const groups = plan.missing === 0 && bestLayDown(hand, phase, table);
    if (groups) return layMove(groups.map(({ cards }) => cards));
    const used = plan.groups.flat().flatMap(({ card }) => card ?? []);
    spare = without(hand, used).filter((card) => !isWild(card));
  }
  const card = random.pick(spare.length > 0 ? spare : hand);
  const target = card.kind === "skip" ? turn.skipTargets[0] : undefined;
  return { type: "discard", card: card.id, target };
}
