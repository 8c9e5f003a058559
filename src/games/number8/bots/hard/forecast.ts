import type { Stakes } from "./stakes.ts";

/** How many turns ahead a forecast goes. Few rounds have more than this left. */
export const HORIZON = 10;

/** One seat in the race, reduced to how far it has to go and how fast it moves. */
export interface Runner {
  /** The chance that its phase lacks no cards, one card, and so on. Empty once it is down. */
  readonly lacks: readonly number[];
  /** How many cards it has left, once it is down. */
  readonly holds?: number;
  /** How many cards it will have left after laying down and discarding, if none of them hits. */
  readonly spare: number;
  /** The chance that a turn brings a card for its phase. */
  readonly collects: number;
  /** The chance that a card can be hit. */
  readonly hits: number;
  readonly turnsLost: number;
  /** Whether its next turn is sure to bring a card that it can use. */
  readonly isFed: boolean;
  readonly stakes: Stakes;
}

/** What one seat would do in each coming turn, if nobody else ended the round. */
export interface Forecast {
  /** What it adds to the bot's chance of winning the game. */
  readonly gains: readonly number[];
  /** The chance that it goes out. */
  readonly goesOut: readonly number[];
}

export function forecast(runner: Runner): Forecast {
  const { collects, hits, turnsLost, isFed, stakes } = runner;
  const left = leftAfterLaying(runner);
  const lacks = [...runner.lacks];
  // The chance that it is down and holds no cards, one card, and so on.
  const holds = runner.holds === undefined ? left.map(() => 0) : certainly(runner.holds);
  const gains = new Array<number>(HORIZON).fill(0);
  const goesOut = new Array<number>(HORIZON).fill(0);
  for (let turn = turnsLost; turn < HORIZON; turn++) {
    const isSure = isFed && turn === turnsLost;
    const lays = countDown(lacks, isSure ? 1 : collects);
    const isOut = countDown(holds, isSure ? 1 : hits) + lays * (left[0] ?? 0);
    for (let cards = 1; lays > 0 && cards < left.length; cards++) {
      holds[cards] = (holds[cards] ?? 0) + lays * (left[cards] ?? 0);
    }
    gains[turn] = lays * stakes.forLaying + isOut * stakes.forGoingOut;
    goesOut[turn] = isOut;
  }
  return { gains, goesOut };
}

/** The chances of a count that is known. */
export function certainly(count: number): number[] {
  return [...new Array<number>(count).fill(0), 1];
}

/** The chance of each number of cards left. The one to be discarded might hit instead. */
function leftAfterLaying({ spare, hits }: Runner): number[] {
  const left = certainly(Math.max(0, spare));
  let none = 0;
  for (let card = 0; card <= Math.max(0, spare); card++) none += countDown(left, hits);
  return left.with(0, none);
}

/**
 * Given the chance of each count, lowers the count by one with some chance. It removes and returns
 * the chance that the count is then zero.
 */
function countDown(chances: number[], chance: number): number {
  for (let count = 1; count < chances.length; count++) {
    const falls = (chances[count] ?? 0) * chance;
    chances[count] = (chances[count] ?? 0) - falls;
    chances[count - 1] = (chances[count - 1] ?? 0) + falls;
  }
  const [zero = 0] = chances;
  chances[0] = 0;
  return zero;
}
