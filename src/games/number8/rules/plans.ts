import {
  type Card,
  COLOURS,
  type Colour,
  HIGHEST,
  isNumbered,
  isWild,
  NUMBERS,
  type NumberedCard,
} from "./cards.ts";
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
interface Aim {
  readonly wants: readonly Want[];
  readonly reach: number;
}

/** With many small groups, thousands of plans tie. No standard phase comes near this many. */
const MOST_PLANS = 400;

/** The plan that lacks the fewest cards, and of those, uses the fewest Wilds. */
export function closestPlan(hand: readonly Card[], phase: Phase): Plan {
  const lacking = cardsNeeded(phase) - hand.filter(isWild).length;
  let best: Plan = { groups: [], numbered: -1, missing: Number.POSITIVE_INFINITY };
  search(hand, phase, {
    // A tie is worth a look only while a Wild is idle for want of a numbered card in some group.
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

interface Seeker {
  /** The fewest numbered cards that a plan must use to be of interest, as things stand. */
  readonly least: () => number;
  readonly found: (plan: Plan) => void;
}

/** Tries an aim for each group in turn, and gives up on a start that cannot come to enough. */
function search(hand: readonly Card[], phase: Phase, { least, found }: Seeker): void {
  const numbered = hand.filter(isNumbered);
  const wilds = hand.filter(isWild);
  const choices = phase.map((need) => aimsFor(need, numbered));

  function choose(aims: readonly Aim[], picks: readonly number[], reach: number): void {
    const depth = aims.length;
    const hope = choices.reduce((sum, [top], i) => (i > depth ? sum + (top?.reach ?? 0) : sum), 0);
    // Twin groups in the other order would be the same plan.
    const first = picks.findLast((_, earlier) => areTwins(phase[earlier], phase[depth])) ?? 0;
    const options = choices[depth] ?? [];
    for (let i = first; i < options.length; i++) {
      const aim = options[i];
      if (!aim || Math.min(numbered.length, reach + aim.reach + hope) < least()) break;
      const chosen = [...aims, aim];
      const plan = fill(chosen, numbered, wilds);
      if (plan.numbered + hope < least()) continue;
      if (chosen.length < phase.length) choose(chosen, [...picks, i], plan.numbered);
      else found(plan);
    }
  }

  choose([], [], 0);
}

export function suits(card: NumberedCard, want: Want): boolean {
  return card.number === want || card.colour === want;
}

function areTwins(one: Need | undefined, other: Need | undefined): boolean {
  return one?.kind === other?.kind && one?.size === other?.size;
}

/** The aims that a hand has a start on, the most promising first. With no start, all of them. */
function aimsFor({ kind, size }: Need, cards: readonly NumberedCard[]): Aim[] {
  const aims =
    kind === "run"
      ? NUMBERS.slice(0, HIGHEST - size + 1).map((_, start) => {
          const wants = NUMBERS.slice(start, start + size);
          const held = wants.filter((want) => cards.some((card) => card.number === want));
          return { wants, reach: held.length };
        })
      : (kind === "set" ? NUMBERS : COLOURS).map((want) => ({
          wants: new Array<Want>(size).fill(want),
          reach: Math.min(size, cards.filter((card) => suits(card, want)).length),
        }));
  return aims
    .filter((aim) => aim.reach > 0 || cards.length === 0)
    .sort((a, b) => b.reach - a.reach);
}

interface OpenSlot {
  readonly want: Want;
  card?: Card;
}

function fill(aims: readonly Aim[], cards: readonly NumberedCard[], wilds: readonly Card[]): Plan {
  const groups = aims.map(({ wants }) =>
    wants.map((want): OpenSlot => ({ want, card: undefined })),
  );
  const numbered = matchCards(groups, cards);
  let spare = wilds.length;
  let missing = 0;
  for (const slots of groups) {
    // A group of Wilds alone is no group, so its first slot stays open for a numbered card.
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
 * Puts as many cards into slots as will go, and says how many did (Kuhn's matching). A filled slot
 * stays filled, so every group is served once before any is served twice.
 */
function matchCards(groups: readonly OpenSlot[][], cards: readonly NumberedCard[]): number {
  const homes: (OpenSlot | undefined)[] = [];
  const tried = new Set<number>();

  function findCard(slot: OpenSlot): boolean {
    const free = cards.findIndex((card, i) => !homes[i] && suits(card, slot.want));
    const index =
      free !== -1 ? free : cards.findIndex((card, i) => suits(card, slot.want) && canSpare(i));
    if (index === -1) return false;
    homes[index] = slot;
    slot.card = cards[index];
    return true;
  }

  /** Whether the slot that holds a card can find another. */
  function canSpare(index: number): boolean {
    const home = homes[index];
    if (!home || tried.has(index)) return false;
    tried.add(index);
    return findCard(home);
  }

  function serve(slot: OpenSlot): boolean {
    if (slot.card) return true;
    tried.clear();
    return findCard(slot);
  }

  for (const slots of groups) slots.some(serve);
  return groups.reduce((count, slots) => count + slots.filter(serve).length, 0);
}
