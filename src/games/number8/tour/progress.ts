import type { Millis } from "#engine/game.ts";
import { type Feat, type GameFacts, isDone } from "./feats.ts";
import { STOPS, type Stop } from "./stops.ts";

/** So that one stop never blocks the way, this many that are not yet passed are always open. */
export const OPEN_AHEAD = 2;
/** A stop is passed by winning there, or by playing it to the end this many times. */
export const TRIES_TO_PASS = 3;

/** One game at a stop, played to its end. Its names may be those of another release. */
export interface Try {
  readonly table: string;
  readonly stop: string;
  readonly at: Millis;
  /** The kinds of the feats that were done. */
  readonly stars: readonly string[];
}

export interface Star {
  readonly feat: Feat;
  readonly isEarned: boolean;
}

export interface StopProgress {
  readonly stop: Stop;
  /** One for each of the stop's feats. Stars from different tries add up. */
  readonly stars: readonly Star[];
  readonly tries: number;
  readonly isPassed: boolean;
  readonly isOpen: boolean;
}

export interface Progress {
  /** In the order of the tour. */
  readonly stops: readonly StopProgress[];
  readonly stars: number;
  readonly mostStars: number;
  /** The first stop that is not passed. There is none once the tour is finished. */
  readonly next?: Stop;
}

export function progressOf(tries: readonly Pick<Try, "stop" | "stars">[]): Progress {
  const played = STOPS.map((stop) => {
    const here = tries.filter((each) => each.stop === stop.id);
    const earned = new Set(here.flatMap(({ stars }) => stars));
    return {
      stop,
      stars: stop.feats.map((feat) => ({ feat, isEarned: earned.has(feat.kind) })),
      tries: here.length,
      isPassed: earned.has("win") || here.length >= TRIES_TO_PASS,
    };
  });
  const ahead = played.filter(({ isPassed }) => !isPassed).slice(0, OPEN_AHEAD);
  const { stars, most } = countStars(played.flatMap((each) => each.stars));
  return {
    stops: played.map((each) => ({ ...each, isOpen: each.tries > 0 || ahead.includes(each) })),
    stars,
    mostStars: most,
    next: ahead[0]?.stop,
  };
}

/** How many of these stars are earned, and how many there are. */
export function countStars(stars: readonly Star[]): { stars: number; most: number } {
  return { stars: stars.filter(({ isEarned }) => isEarned).length, most: stars.length };
}

/** Those of a stop's stars that are earned now, and were not before. */
export function newStars(now: readonly Star[], before: readonly Star[]): Star[] {
  return now.filter(({ isEarned }, index) => isEarned && !before[index]?.isEarned);
}

/** The kinds of a stop's feats that a game has done so far. */
export function starsWon({ feats }: Stop, facts: GameFacts): string[] {
  return feats.filter((feat) => isDone(feat, facts)).map(({ kind }) => kind);
}

export function progressAt({ stops }: Progress, { id }: Stop): StopProgress {
  const found = stops.find(({ stop }) => stop.id === id);
  if (!found) throw new RangeError(`The tour has no stop ${id}`);
  return found;
}

/** Where to go on to: the next open stop that is not passed, or else one that was left behind. */
export function stopAfter(progress: Progress, stop: Stop): Stop | undefined {
  const { stops } = progress;
  const index = stops.indexOf(progressAt(progress, stop));
  const others = [...stops.slice(index + 1), ...stops.slice(0, index)];
  return others.find(({ isOpen, isPassed }) => isOpen && !isPassed)?.stop;
}
