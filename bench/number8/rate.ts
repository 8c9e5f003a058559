import type { MatchResult } from "./match.ts";

/** The first player's share of the games, with its 95% interval. */
export interface Rate {
  readonly games: number;
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.96;

/** The games of a match share their cards, so the match, not the game, is the unit of chance. */
export function winRate(results: readonly MatchResult[]): Rate {
  const shares = results.map(({ showings }) => (showings[0]?.wins ?? 0) / showings.length);
  const rate = sum(shares) / shares.length;
  const variance = sum(shares.map((share) => (share - rate) ** 2)) / (shares.length - 1);
  const margin = Z_95 * Math.sqrt(variance / shares.length);
  const games = sum(results.map(({ showings }) => showings.length));
  return { games, rate, low: Math.max(0, rate - margin), high: Math.min(1, rate + margin) };
}

export function describeRate({ games, rate, low, high }: Rate): string {
  return `${percent(rate)} (${percent(low)} to ${percent(high)}) of ${games}`;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
