import { useMemo } from "react";
import { foldName } from "#engine/room/seating/namesakes.ts";
import { useObservable } from "#web/state/observable.ts";
import {
  archives,
  type CountedGame,
  countedGames,
  isFinished,
  playedGames,
  type Rival,
} from "./played-games.ts";

const FORM_GAMES = 5;
const JUDGED_GAMES = 10;

type Finish = "won" | "lost" | "drawn";
export type Score = Readonly<Record<Finish, number>>;

/** How the player stands against one rival. */
export interface Standing {
  /** A person's name is as it was last typed. */
  readonly rival: Rival;
  /** The games that the two of them played to the end by themselves. */
  readonly score: Score;
  /** Those of `score` that had a tricky number. */
  readonly tricky: Score;
  /** The games in which Sparky guessed for either of them, which are not in `score`. */
  readonly stoodIn: Score;
  readonly unfinished: number;
  /** The latest of `score`, the oldest first. */
  readonly form: readonly { readonly id: string; readonly result: Finish }[];
  /** The player's guesses in the latest plain games, and how many of them were slips. */
  readonly play: { readonly guesses: number; readonly slips: number };
}

/** The rival who was played last comes first. */
export function useStandings(): Standing[] {
  const [inFull, archived] = [useObservable(playedGames), useObservable(archives)];
  return useMemo(() => standingsOf(countedGames(inFull, archived)), [inFull, archived]);
}

/** Undefined until a game against this rival has been won, lost or drawn. */
export function useScore(rival: Rival | undefined): Score | undefined {
  const found = useStandings().find((each) => rival && keyOf(each.rival) === keyOf(rival));
  return found && gamesIn(found.score) > 0 ? found.score : undefined;
}

export function standingsOf(latestFirst: readonly CountedGame[]): Standing[] {
  const byRival = new Map<string, { rival: Rival; games: CountedGame[] }>();
  for (const game of latestFirst) {
    const key = keyOf(game.rival);
    const group = byRival.get(key) ?? { rival: game.rival, games: [] };
    group.games.push(game);
    byRival.set(key, group);
  }
  return [...byRival.values()].map(({ rival, games }) => standingAgainst(rival, games));
}

export function keyOf(rival: Rival): string {
  if (rival.kind === "person") return `person ${foldName(rival.name)}`;
  return rival.kind === "sparky" ? `sparky ${rival.level}` : `model ${rival.model}`;
}

export function gamesIn({ won, lost, drawn }: Score): number {
  return won + lost + drawn;
}

export function leadOf({ won, lost }: Score): "ahead" | "behind" | "level" {
  if (won === lost) return "level";
  return won > lost ? "ahead" : "behind";
}

function standingAgainst(rival: Rival, games: readonly CountedGame[]): Standing {
  const unaided = games.filter(({ stoodIn }) => !stoodIn);
  // An archive does not know the order of its games.
  const form = unaided.flatMap(({ id, at, result }) =>
    at === undefined || result === "unfinished" ? [] : [{ id, result }],
  );
  const judged = games.flatMap(({ play }) => play ?? []).slice(0, JUDGED_GAMES);
  return {
    rival,
    score: scoreOf(unaided),
    tricky: scoreOf(unaided.filter(({ tricky }) => tricky)),
    stoodIn: scoreOf(games.filter(({ stoodIn }) => stoodIn)),
    unfinished: games.filter((game) => !isFinished(game)).length,
    form: form.slice(0, FORM_GAMES).reverse(),
    play: {
      guesses: judged.reduce((sum, { guesses }) => sum + guesses, 0),
      slips: judged.reduce((sum, { slips }) => sum + slips, 0),
    },
  };
}

function scoreOf(games: readonly CountedGame[]): Score {
  const count = (finish: Finish): number => games.filter(({ result }) => result === finish).length;
  return { won: count("won"), lost: count("lost"), drawn: count("drawn") };
}
