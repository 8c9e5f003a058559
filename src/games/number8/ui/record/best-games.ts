import { ownWinner } from "./played-games.ts";
import type { FinishedGame } from "./statistics.ts";

export interface BestGame {
  readonly kind: "quickest" | "widest" | "comeback" | "lowest";
  readonly game: FinishedGame;
  /** Rounds, phases or points, by its kind. */
  readonly count: number;
}

interface Contest {
  readonly kind: BestGame["kind"];
  /** Nothing, for a win that cannot enter. */
  readonly count: (win: FinishedGame) => number | undefined;
  /** Higher is better. */
  readonly merit: (count: number, win: FinishedGame) => number;
}

/** Rounds and points are judged for each phase, or the shortest list would always have the prize. */
const fewestEachPhase: Contest["merit"] = (count, { phases }) => -count / phases;
const most: Contest["merit"] = (count) => count;

const CONTESTS: readonly Contest[] = [
  { kind: "quickest", count: ({ ending }) => ending.rounds, merit: fewestEachPhase },
  { kind: "widest", count: ({ ending }) => ending.margin || undefined, merit: most },
  { kind: "comeback", count: (win) => ownWinner(win)?.behind || undefined, merit: most },
  { kind: "lowest", count: ({ ending }) => ending.score, merit: fewestEachPhase },
];

/** The best win of each kind. A tie goes to the longer list of phases, then to the earlier game. */
export function bestGames(finished: readonly FinishedGame[]): BestGame[] {
  const wins = finished
    .filter(ownWinner)
    .sort((a, b) => b.phases - a.phases || a.ending.at - b.ending.at);
  return CONTESTS.flatMap(({ kind, count: countOf, merit }) =>
    wins
      .flatMap((game) => {
        const count = countOf(game);
        return count === undefined ? [] : [{ kind, game, count }];
      })
      .sort((a, b) => merit(b.count, b.game) - merit(a.count, a.game))
      .slice(0, 1),
  );
}
