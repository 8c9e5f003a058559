import { accept, refuse } from "#engine/result.ts";
import { type Card, type Colour, HIGHEST, isNumbered, isWild, LOWEST } from "./cards.ts";
import type { Need, Phase } from "./phases.ts";
import type { Ruling } from "./refusals.ts";

/** A run's cards are in order, so a Wild's place in it is its value, and never changes. */
export interface Run {
  readonly kind: "run";
  readonly from: number;
  readonly cards: readonly Card[];
}

export type Group =
  | Run
  | { readonly kind: "set"; readonly number: number; readonly cards: readonly Card[] }
  | { readonly kind: "colour"; readonly colour: Colour; readonly cards: readonly Card[] };

export const ENDS = ["low", "high"] as const;
export type End = (typeof ENDS)[number];

/** Judges cards as one group of a phase. A run's cards are given from low to high. */
export function makeGroup(need: Need, cards: readonly Card[]): Ruling<Group> {
  if (cards.some((card) => card.kind === "skip")) return refuse("skip-in-group");
  if (cards.length < need.size) {
    return refuse("group-too-short", { count: need.size - cards.length });
  }
  const numbered = cards.filter(isNumbered);
  const [first] = numbered;
  if (!first) return refuse("only-wilds");
  const { number, colour } = first;

  switch (need.kind) {
    case "set":
      return numbered.every((card) => card.number === number)
        ? accept({ kind: "set", number, cards })
        : refuse("set-is-one-number", { number });
    case "colour":
      return numbered.every((card) => card.colour === colour)
        ? accept({ kind: "colour", colour, cards })
        : refuse("group-is-one-colour", { colour });
    case "run":
      return makeRun(number - cards.indexOf(first), cards);
  }
}

/** Judges rows of cards as a whole phase, one row for each of its groups and in its order. */
export function makePhase(phase: Phase, rows: readonly (readonly Card[])[]): Ruling<Group[]> {
  if (rows.length !== phase.length) return refuse("whole-phase", { count: phase.length });
  const groups: Group[] = [];
  for (const [i, need] of phase.entries()) {
    const group = makeGroup(need, rows[i] ?? []);
    if (!group.ok) return group;
    groups.push(group.value);
  }
  return accept(groups);
}

export function cardsIn(groups: readonly Group[]): Card[] {
  return groups.flatMap((group) => group.cards);
}

function makeRun(from: number, cards: readonly Card[]): Ruling<Run> {
  const consecutive = cards.every((card, i) => !isNumbered(card) || card.number === from + i);
  if (!consecutive) return refuse("run-is-consecutive");
  if (from < LOWEST || from + cards.length - 1 > HIGHEST) return refuse("run-stops");
  return accept({ kind: "run", from, cards });
}

/** The number that would come next at one end of a run. Runs stop at 1 and 12. */
export function nextAt(run: Run, end: End): number | undefined {
  const next = end === "low" ? run.from - 1 : run.from + run.cards.length;
  return next >= LOWEST && next <= HIGHEST ? next : undefined;
}

/** The ends of a group that take a card. Only a run has a low end. */
export function endsFor(group: Group, card: Card): End[] {
  if (card.kind === "skip") return [];
  switch (group.kind) {
    case "set":
      return card.kind === "wild" || card.number === group.number ? ["high"] : [];
    case "colour":
      return card.kind === "wild" || card.colour === group.colour ? ["high"] : [];
    case "run":
      return ENDS.filter((end) => {
        const next = nextAt(group, end);
        return card.kind === "wild" ? next !== undefined : next === card.number;
      });
  }
}

/** Adds a card to a group. `chosen` is needed only for a Wild that could go at either end. */
export function extendGroup(group: Group, card: Card, chosen?: End): Ruling<Group> {
  const ends = endsFor(group, card).filter((end) => end === (chosen ?? end));
  const [end] = ends;
  if (!end) return whyNoFit(group, card);
  return ends.length > 1 ? refuse("choose-end") : accept(addAt(group, card, end));
}

/** Adds a card at an end that is known to take it. */
export function addAt(group: Group, card: Card, end: End): Group {
  return group.kind === "run" && end === "low"
    ? { ...group, from: group.from - 1, cards: [card, ...group.cards] }
    : { ...group, cards: [...group.cards, card] };
}

function whyNoFit(group: Group, card: Card): Ruling<never> {
  if (card.kind === "skip") return refuse("skip-in-group");
  if (group.kind === "set") return refuse("set-is-one-number", { number: group.number });
  if (group.kind === "colour") return refuse("group-is-one-colour", { colour: group.colour });
  const [one, other] = ENDS.flatMap((end) => nextAt(group, end) ?? []);
  if (one === undefined) return refuse("run-is-full");
  if (card.kind === "wild") return refuse("run-stops");
  return other === undefined
    ? refuse("run-needs", { number: one })
    : refuse("run-needs-either", { low: one, high: other });
}

/**
 * The orders in which loose cards could be laid as a group. A run has one for each way of sharing
 * its spare Wilds between the ends. Cards that make no group get one order, so that `makeGroup` can
 * say what is wrong.
 */
export function arrangements(need: Need, cards: readonly Card[]): Card[][] {
  const numbered = cards.filter(isNumbered).sort((a, b) => a.number - b.number);
  const wilds = cards.filter(isWild);
  const skips = cards.filter((card) => card.kind === "skip");
  if (need.kind !== "run") return [[...numbered, ...wilds, ...skips]];

  const middle = numbered.flatMap((card, i) => {
    const gap = card.number - (numbered[i - 1] ?? card).number - 1;
    return [...wilds.splice(0, Math.max(0, gap)), card];
  });
  const orders = Array.from({ length: wilds.length + 1 }, (_, low) => [
    ...wilds.slice(0, low),
    ...middle,
    ...wilds.slice(low),
    ...skips,
  ]);
  const legal = orders.filter((order) => makeGroup({ kind: "run", size: 1 }, order).ok);
  return legal.length > 0 ? legal : orders.slice(0, 1);
}
