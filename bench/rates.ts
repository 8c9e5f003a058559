import { percent } from "./report.ts";

/** A share of some games, with its 95% interval. */
export interface Rate {
  readonly games: number;
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.96;

/** `shares` are independent samples, each of one game or of several. */
export function rateOf(shares: readonly number[], games = shares.length): Rate {
  const rate = sum(shares) / shares.length;
  const variance = sum(shares.map((share) => (share - rate) ** 2)) / (shares.length - 1);
  const margin = Z_95 * Math.sqrt(variance / shares.length);
  return { games, rate, low: Math.max(0, rate - margin), high: Math.min(1, rate + margin) };
}

export function describeRate({ games, rate, low, high }: Rate): string {
  return `${percent(rate)} (${percent(low)} to ${percent(high)}) of ${games}`;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export function median(numbers: readonly number[]): number {
  return numbers.toSorted((one, other) => one - other)[numbers.length >> 1] ?? Number.NaN;
}
