import type { Seat } from "#engine/game.ts";
import type { Journal } from "#engine/journal.ts";
import type { Move } from "../rules/moves.ts";
import type { State } from "../rules/state.ts";
import { luckOf } from "./luck.ts";
import { playOf, type RoundPlay } from "./mistakes.ts";
import { type PlayedRound, roundsIn } from "./rounds.ts";
import type { RoundLuck } from "./tally.ts";

/** The rounds to review, by their numbers. Both are included. */
export interface RoundSpan {
  readonly journal: Journal<State, Move>;
  readonly first: number;
  readonly last: number;
}

/** What the review's worker exposes. Each gives undefined if the journal does not play out. */
export const workerApi = {
  luck: (span: RoundSpan): RoundLuck[] | undefined => roundsOf(span)?.map(luckOf),
  play: (span: RoundSpan, seat: Seat): RoundPlay[] | undefined =>
    roundsOf(span)?.map((round) => playOf(round, seat)),
};

export type WorkerApi = typeof workerApi;

function roundsOf({ journal, first, last }: RoundSpan): PlayedRound[] | undefined {
  return roundsIn(journal, last)?.filter(({ deal }) => deal.roundNumber >= first);
}
