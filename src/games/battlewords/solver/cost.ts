// What it will cost to find one word, in points. A letter costs one, water costs nothing, and a
// wrong guess costs what the rest of the game would have paid for it.

import type { WordChance } from "./model.ts";

/** One thing that a hidden word could be. */
export interface Candidate extends WordChance {
  readonly cells: readonly number[];
}

export interface Prices {
  /** Of using up one of the game's wrong guesses. */
  readonly wrongGuess: number;
  /** Of earning another guess after a wrong one: little while other words need letters anyway. */
  readonly nextGuess: number;
}

export interface Reveal {
  readonly cell: number;
  readonly cost: number;
}

/** About how many candidates one search may sort into groups, which sets how far it looks ahead. */
const MOST_WORK = 40_000;
const DEEPEST = 3;

/** With more candidates than this, a guess is never the cheapest start. */
const MOST_WORTH_GUESSING = 40;

/** The expected cost of finding the word if each of its hidden cells were revealed next. */
export function costsOfReveals(
  candidates: readonly Candidate[],
  hidden: ReadonlySet<number>,
  prices: Prices,
): Reveal[] {
  const cells = hiddenCellsOf(candidates, [...hidden]);
  let depth = 1;
  for (let work = candidates.length * cells.length; depth < DEEPEST; depth++) {
    work *= cells.length - depth;
    if (work > MOST_WORK) break;
  }
  return cells.map((cell) => ({
    cell,
    cost: costOfReveal(candidates, cell, cells, depth, prices),
  }));
}

/** The expected cost of guessing the likeliest first, and going on for as long as that pays. */
export function costOfGuessing(
  candidates: readonly Candidate[],
  costOfRevealing: number,
  prices: Prices,
): number {
  if (candidates.length > MOST_WORTH_GUESSING) return Number.POSITIVE_INFINITY;
  let cost = 0;
  let lessLikely = 0;
  for (const chance of chancesByWord(candidates).sort((one, other) => one - other)) {
    const ifWrong = prices.wrongGuess + Math.min(prices.nextGuess + cost, costOfRevealing);
    cost = (ifWrong * lessLikely) / (lessLikely + chance);
    lessLikely += chance;
  }
  return cost;
}

/**
 * About how many letters it takes to tell this many words apart with no guessing: 1 for two words,
 * 2 for a hundred. It uses square roots because engines round logarithms differently.
 */
export function lettersToTellApart(count: number): number {
  return count <= 1 ? 0 : Math.max(1, 1.6 * Math.sqrt(Math.sqrt(Math.sqrt(count))) - 0.76);
}

function costOfReveal(
  candidates: readonly Candidate[],
  cell: number,
  cells: readonly number[],
  depth: number,
  prices: Prices,
): number {
  const others = cells.filter((other) => other !== cell);
  let cost = 0;
  for (const [letter, group] of groupByLetter(candidates, cell)) {
    cost += totalChance(group) * (Number(letter !== "") + costOf(group, others, depth - 1, prices));
  }
  return cost / totalChance(candidates);
}

function costOf(
  candidates: readonly Candidate[],
  hidden: readonly number[],
  depth: number,
  prices: Prices,
): number {
  if (candidates.length === 1) return 0;
  const cells = depth > 0 ? hiddenCellsOf(candidates, hidden) : [];
  const revealing =
    cells.length > 0
      ? Math.min(...cells.map((cell) => costOfReveal(candidates, cell, cells, depth, prices)))
      : lettersToTellApart(candidates.length);
  return Math.min(revealing, costOfGuessing(candidates, revealing, prices));
}

/** Those that would show water are under "". */
function groupByLetter(candidates: readonly Candidate[], cell: number): Map<string, Candidate[]> {
  const groups = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    const letter = candidate.text.charAt(candidate.cells.indexOf(cell));
    const group = groups.get(letter);
    if (group) group.push(candidate);
    else groups.set(letter, [candidate]);
  }
  return groups;
}

function hiddenCellsOf(candidates: readonly Candidate[], hidden: readonly number[]): number[] {
  return hidden.filter((cell) => candidates.some(({ cells }) => cells.includes(cell)));
}

/** A guess need not say where its word lies, so one word in two places is one guess. */
function chancesByWord(candidates: readonly Candidate[]): number[] {
  if (candidates.every(({ cells }) => cells === candidates[0]?.cells)) {
    return candidates.map(({ chance }) => chance);
  }
  const chances = new Map<string, number>();
  for (const { text, chance } of candidates) chances.set(text, (chances.get(text) ?? 0) + chance);
  return [...chances.values()];
}

function totalChance(candidates: readonly Candidate[]): number {
  return candidates.reduce((total, { chance }) => total + chance, 0);
}
