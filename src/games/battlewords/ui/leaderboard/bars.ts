import type { Leaderboard } from "../../contests/responses.ts";

type Spread = Leaderboard["spread"];

/** As many as stay distinct on a phone. */
const MOST_BARS = 32;
/** So that a few scores make a few slim bars, and not a wall. */
const FEWEST_BARS = 16;

export interface Bar {
  readonly from: number;
  readonly to: number;
  readonly players: number;
}

/** Bars of equal width that cover every score, with the empty ones among them. */
export function barsOf(spread: Spread): Bar[] {
  const scores = spread.map(({ score }) => score);
  const span = Math.max(...scores) - Math.min(...scores) + 1;
  const width = Math.ceil(span / MOST_BARS);
  const needed = Math.ceil(span / width);
  const length = Math.max(needed, FEWEST_BARS);
  const start = Math.max(0, Math.min(...scores) - Math.floor((length - needed) / 2));
  return Array.from({ length }, (_, index) => {
    const from = start + index * width;
    const to = from + width - 1;
    return { from, to, players: total(spread.filter(({ score }) => score >= from && score <= to)) };
  });
}

/** The percentage of the other players who scored less. It is rounded down, so 100 means all. */
export function percentBelow(spread: Spread, own: number): number {
  const below = total(spread.filter(({ score }) => score < own));
  return Math.floor((100 * below) / Math.max(1, total(spread) - 1));
}

function total(spread: Spread): number {
  return spread.reduce((sum, { players }) => sum + players, 0);
}
