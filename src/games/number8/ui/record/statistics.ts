import { LEVELS, type Level } from "../../bots/levels.ts";
import { type GameEnding, ownWinner, type PlayedGame } from "./played-games.ts";

export interface Tally {
  readonly games: number;
  readonly wins: number;
}

export type FinishedGame = PlayedGame & { readonly ending: GameEnding };

export interface Statistics {
  /** Every finished game, the latest first. */
  readonly finished: readonly FinishedGame[];
  /** Only games with one player on this device, since a shared game is both won and lost here. */
  readonly alone: Tally;
  readonly local: Tally;
  readonly online: Tally;
  readonly byLevel: readonly (Tally & { readonly level: Level })[];
  /** Each person who has shared this device, most wins first. */
  readonly household: readonly (Tally & { readonly name: string })[];
  /** Rounds played to their end, in any game. Where a device is shared, each hand is one. */
  readonly rounds: { readonly played: number; readonly laidDown: number; readonly wentOut: number };
}

export function statisticsOf(games: readonly PlayedGame[]): Statistics {
  const finished = games
    .filter((game): game is FinishedGame => game.ending !== undefined)
    .sort((a, b) => b.ending.at - a.ending.at);
  const alone = finished.filter((game) => !isShared(game));
  const results = games.flatMap(({ seats }) =>
    Object.values(seats).flatMap(({ rounds }) => Object.values(rounds)),
  );
  return {
    finished,
    alone: tally(alone),
    local: tally(alone.filter(({ online }) => !online)),
    online: tally(alone.filter(({ online }) => online)),
    byLevel: LEVELS.map((level) => ({
      level,
      ...tally(alone.filter((game) => game.level === level)),
    })),
    household: householdOf(finished.filter(isShared)),
    rounds: {
      played: results.length,
      laidDown: results.filter((result) => result !== "stuck").length,
      wentOut: results.filter((result) => result === "went-out").length,
    },
  };
}

function isShared({ seats }: PlayedGame): boolean {
  return Object.keys(seats).length > 1;
}

function tally(games: readonly PlayedGame[]): Tally {
  return { games: games.length, wins: games.filter(ownWinner).length };
}

function householdOf(shared: readonly PlayedGame[]): Statistics["household"] {
  const namesIn = ({ seats }: PlayedGame): string[] => Object.values(seats).map(({ name }) => name);
  return [...new Set(shared.flatMap(namesIn))]
    .map((name) => ({
      name,
      games: shared.filter((game) => namesIn(game).includes(name)).length,
      wins: shared.filter((game) => ownWinner(game)?.name === name).length,
    }))
    .sort((a, b) => b.wins - a.wins || b.games - a.games);
}

interface BestGame {
  readonly kind: "quickest" | "widest" | "comeback" | "lowest";
  readonly game: FinishedGame;
  /** Rounds, phases or points, by its kind. */
  readonly count: number;
}

interface Category {
  readonly kind: BestGame["kind"];
  /** Undefined for a win that does not qualify. */
  readonly count: (win: FinishedGame) => number | undefined;
  /** Higher is better. */
  readonly merit: (count: number, win: FinishedGame) => number;
}

/** Rounds and points are divided by the number of phases, or the shortest list would always be best. */
const fewestEachPhase: Category["merit"] = (count, { phases }) => -count / phases;
const most: Category["merit"] = (count) => count;

const CATEGORIES: readonly Category[] = [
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
  return CATEGORIES.flatMap(({ kind, count: countOf, merit }) =>
    wins
      .flatMap((game) => {
        const count = countOf(game);
        return count === undefined ? [] : [{ kind, game, count }];
      })
      .sort((a, b) => merit(b.count, b.game) - merit(a.count, a.game))
      .slice(0, 1),
  );
}
