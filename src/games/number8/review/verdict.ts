import type { Seat } from "#engine/game.ts";
import { costliestFirst } from "./flaw.ts";
import type { Mistake, RoundPlay } from "./mistakes.ts";
import { evenMargin, luckOver, type RoundLuck, wholeGoodCards } from "./tally.ts";

/** How a player's cards compare with those of the rival who matters most. */
export interface Comparison {
  readonly cards: "luckier" | "even" | "unluckier";
  /** The winner, if that is somebody else, and otherwise the luckiest of the others. */
  readonly rival: Seat;
}

export function compareLuck(rounds: readonly RoundLuck[], seat: Seat, winner?: Seat): Comparison {
  const luckOf = (each: Seat): number => wholeGoodCards(luckOver(rounds, each));
  const others = [...(rounds[0]?.seats ?? []).entries()]
    .filter(([each, luck]) => each !== seat && luck)
    .map(([each]) => each);
  const [luckiest = seat] = others.toSorted((one, other) => luckOf(other) - luckOf(one));
  const rival = winner === undefined || winner === seat ? luckiest : winner;
  const lead = luckOf(seat) - luckOf(rival);
  const isEven = (cards: number): boolean => Math.abs(cards) <= evenMargin(rounds.length);
  // Two players whose luck is each shown as even must not be told that one was luckier.
  if (isEven(lead) || [seat, rival].map(luckOf).every(isEven)) return { cards: "even", rival };
  return { cards: lead > 0 ? "luckier" : "unluckier", rival };
}

const MOST_SHOWN = { round: 3, game: 5 } as const;

/** The few mistakes that cost most. One that was made again and again in a round is shown once. */
export function worstMistakes(rounds: readonly RoundPlay[]): Mistake[] {
  const distinct = rounds.flatMap(({ mistakes }) =>
    costliestFirst(mistakes).filter(
      ({ fact }, index, all) => all.findIndex((each) => each.fact.code === fact.code) === index,
    ),
  );
  return costliestFirst(distinct).slice(0, MOST_SHOWN[rounds.length > 1 ? "game" : "round"]);
}
