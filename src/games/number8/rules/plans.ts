import {
  type Card,
  COLOURS,
  type Colour,
  HIGHEST,
  isNumbered,
  isWild,
  NUMBERS,
  type NumberedCard,
  without,
} from "./cards.ts";
import { addAt, cardsIn, endsFor, type Group, makePhase } from "./groups.ts";
import { type Laid, mostHits } from "./hits.ts";
import { cardsNeeded, type Need, type Phase } from "./phases.ts";

/** What a place in a group takes: a number, or a colour. */
export type Want = number | Colour;

export interface Slot {
  readonly want: Want;
  readonly card?: Card;
}

/** One way for a hand to go for its phase: a row of slots for each group, as full as it can be. */
export interface Plan {
  readonly groups: readonly (readonly Slot[])[];
  /** How many slots hold a numbered card. */
  readonly numbered: number;
  /** How many slots are still empty once the Wilds are in. */
  readonly missing: number;
}

/** One choice for a group (7s, 3 to 6, reds), and how much of it a hand could fill alone. */
interface Target {
  readonly wants: readonly Want[];
  readonly fillable: number;
}

/** With many small groups, thousands of plans tie. No standard phase comes near this many. */
const MOST_PLANS = 400;

/** The plan that lacks the fewest cards, and of those, uses the fewest Wilds. */
export function closestPlan(hand: readonly Card[], phase: Phase): Plan {
  const lacking = cardsNeeded(phase) - hand.filter(isWild).length;
  let best: Plan = { groups: [], numbered: -1, missing: Number.POSITIVE_INFINITY };
  search(hand, phase, {
    // A plan with as many numbered cards can be better only if the best has a Wild that it cannot
    // use, because one of its groups has no numbered card.
    least: () => best.numbered + Number(best.missing <= Math.max(0, lacking - best.numbered)),
    found(plan): void {
      if (plan.numbered > best.numbered || plan.missing < best.missing) best = plan;
    },
  });
  return best;
}

/**
 * The plans that use as many numbered cards as any can, or at most `slack` fewer. Where there are
 * too many to list, the closest plan is still among them.
 */
export function plansFor(hand: readonly Card[], phase: Phase, slack = 0): Plan[] {
  const closest = closestPlan(hand, phase);
  const plans: Plan[] = [];
  search(hand, phase, {
    least: () => (plans.length < MOST_PLANS ? closest.numbered - slack : Number.POSITIVE_INFINITY),
    found: (plan) => plans.push(plan),
  });
  return plans.length < MOST_PLANS ? plans : plans.with(0, closest);
}

interface PlanCollector {
  /** The fewest numbered cards that a plan must use. It may rise as plans are found. */
  readonly least: () => number;
  readonly found: (plan: Plan) => void;
}

/** Branch and bound: tries each target for each group, and prunes what cannot reach `least`. */
function search(hand: readonly Card[], phase: Phase, { least, found }: PlanCollector): void {
  const numbered = hand.filter(isNumbered);
  const wilds = hand.filter(isWild);
  const choices = phase.map((need) => targetsFor(need, numbered));

  function choose(targets: readonly Target[], picks: readonly number[], fillable: number): void {
    const depth = targets.length;
    const fillableLater = choices.reduce(
      (sum, [top], i) => (i > depth ? sum + (top?.fillable ?? 0) : sum),
      0,
    );
    // Two groups with the same need would give the same plan in either order, so try only one.
    const first = picks.findLast((_, earlier) => areAlike(phase[earlier], phase[depth])) ?? 0;
    const options = choices[depth] ?? [];
    for (let i = first; i < options.length; i++) {
      const target = options[i];
      if (
        !target ||
        Math.min(numbered.length, fillable + target.fillable + fillableLater) < least()
      )
        break;
      const chosen = [...targets, target];
      const plan = fill(chosen, numbered, wilds);
      if (plan.numbered + fillableLater < least()) continue;
      if (chosen.length < phase.length) choose(chosen, [...picks, i], plan.numbered);
      else found(plan);
    }
  }

  choose([], [], 0);
}

function suits(card: NumberedCard, want: Want): boolean {
  return card.number === want || card.colour === want;
}

function areAlike(one: Need | undefined, other: Need | undefined): boolean {
  return one?.kind === other?.kind && one?.size === other?.size;
}

/** The targets for which the hand has a card, best first. With no numbered cards, all of them. */
function targetsFor({ kind, size }: Need, cards: readonly NumberedCard[]): Target[] {
  const targets =
    kind === "run"
      ? NUMBERS.slice(0, HIGHEST - size + 1).map((_, start) => {
          const wants = NUMBERS.slice(start, start + size);
          const held = wants.filter((want) => cards.some((card) => card.number === want));
          return { wants, fillable: held.length };
        })
      : (kind === "set" ? NUMBERS : COLOURS).map((want) => ({
          wants: new Array<Want>(size).fill(want),
          fillable: Math.min(size, cards.filter((card) => suits(card, want)).length),
        }));
  return targets
    .filter((target) => target.fillable > 0 || cards.length === 0)
    .sort((a, b) => b.fillable - a.fillable);
}

interface OpenSlot {
  readonly want: Want;
  card?: Card;
}

function fill(
  targets: readonly Target[],
  cards: readonly NumberedCard[],
  wilds: readonly Card[],
): Plan {
  const groups = targets.map(({ wants }) =>
    wants.map((want): OpenSlot => ({ want, card: undefined })),
  );
  const numbered = matchCards(groups, cards);
  let spare = wilds.length;
  let missing = 0;
  for (const slots of groups) {
    // A group cannot be all Wilds, so its first slot stays open for a numbered card.
    const keptOpen = slots.some((slot) => slot.card) ? undefined : slots[0];
    for (const slot of slots) {
      if (slot.card) continue;
      if (spare > 0 && slot !== keptOpen) slot.card = wilds[--spare];
      else missing++;
    }
  }
  return { groups, numbered, missing };
}

/**
 * Puts as many cards into slots as will go, by Kuhn's bipartite matching, and returns how many. A
 * filled slot stays filled, so each group is given one card before any is given a second.
 */
function matchCards(groups: readonly OpenSlot[][], cards: readonly NumberedCard[]): number {
  const slotOfCard: (OpenSlot | undefined)[] = [];
  const tried = new Set<number>();

  function findCard(slot: OpenSlot): boolean {
    const free = cards.findIndex((card, i) => !slotOfCard[i] && suits(card, slot.want));
    const index =
      free !== -1 ? free : cards.findIndex((card, i) => suits(card, slot.want) && canSpare(i));
    if (index === -1) return false;
    slotOfCard[index] = slot;
    slot.card = cards[index];
    return true;
  }

  /** Whether the slot that holds a card can find another. */
  function canSpare(index: number): boolean {
    const holder = slotOfCard[index];
    if (!holder || tried.has(index)) return false;
    tried.add(index);
    return findCard(holder);
  }

  function fillSlot(slot: OpenSlot): boolean {
    if (slot.card) return true;
    tried.clear();
    return findCard(slot);
  }

  for (const slots of groups) slots.some(fillSlot);
  return groups.reduce((count, slots) => count + slots.filter(fillSlot).length, 0);
}

/**
 * The lay-down that leaves the fewest cards after every hit that could follow it, and of those the
 * one with the fewest Wilds. Nothing, if the hand does not hold the phase.
 */
export function bestLayDown(hand: readonly Card[], phase: Phase, laid: Laid): Group[] | undefined {
  if (closestPlan(hand, phase).missing > 0) return undefined;
  const candidates = plansFor(hand, phase, Math.min(1, hand.filter(isWild).length))
    .filter((plan) => plan.missing === 0)
    .sort((a, b) => b.numbered - a.numbered)
    .flatMap((plan) => {
      const groups = makePhase(phase, rowsOf(plan));
      if (!groups.ok) return [];
      const rest = without(hand, cardsIn(groups.value));
      const left = rest.length - mostHits(rest, [groups.value, ...laid]).length;
      return [{ groups: groups.value, rest, left }];
    });
  const best = candidates.reduce((best, each) => (each.left < best.left ? each : best));
  return lengthen(best.groups, best.rest, laid, best.left);
}

export function rowsOf(plan: Plan): Card[][] {
  return plan.groups.map((slots) => slots.flatMap((slot) => slot.card ?? []));
}

/** Adds the numbered cards that fit, except one that would do more good on somebody's run. */
function lengthen(groups: Group[], hand: readonly Card[], laid: Laid, left: number): Group[] {
  for (const card of hand.filter(isNumbered)) {
    for (const [i, group] of groups.entries()) {
      const [end] = endsFor(group, card);
      if (!end) continue;
      const longer = groups.with(i, addAt(group, card, end));
      const rest = without(hand, [card]);
      const asGood = rest.length - mostHits(rest, [longer, ...laid]).length <= left;
      if (asGood) return lengthen(longer, rest, laid, left);
    }
  }
  return groups;
}
