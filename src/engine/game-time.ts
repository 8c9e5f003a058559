// The time of each move in a timed game. Setting the date back would make a game look quicker than
// it was, so each wait between moves is also measured by a steady clock, which nobody can set.

import type { Game, Millis } from "./game.ts";

/** A reading of a clock that nobody can set. */
export interface SteadyTime {
  /** Names the clock. Readings of different clocks cannot be compared. */
  readonly clock: string;
  readonly millis: Millis;
  /** On a server, how long the site has been serving in all. Its servers share this count. */
  readonly running?: Millis;
}

export interface Clocks {
  now(): Millis;
  steadyTime(): SteadyTime;
}

/** When a move was made. */
export interface MoveTime {
  /** The time given to the rules. It is later than `date` if the date has been set back. */
  readonly at: Millis;
  readonly date: Millis;
  readonly steady?: SteadyTime;
  /** A wait could not be measured, so the game may have taken longer than `at` says. */
  readonly isUntimed?: true;
}

/** How far two servers' counts of the running time may differ. */
const RUNNING_TIME_SLACK: Millis = 5000;

/** The time for a move that is made now. */
export function timeOfMove(
  game: Game,
  table: { readonly state: unknown; readonly movedAt?: MoveTime },
  clocks: Clocks,
): MoveTime {
  const date = clocks.now();
  if (!game.timedSince) return { at: date, date };
  const steady = clocks.steadyTime();
  const since = game.timedSince(table.state);
  if (since === undefined) return { at: date, date, steady };

  // A table that 0.1.0 stored knows only when its timer started.
  const last = table.movedAt ?? { at: since, date: since };
  const { wait, isKnown } = waitSince(last, date, steady);
  const isUntimed = last.isUntimed || !isKnown || undefined;
  return { at: Math.max(date, last.at + wait), date, steady, isUntimed };
}

/**
 * After a reboot, a reload or a change of server the steady clock is a different one, so the date
 * is used instead, unless it gives less time than the site is known to have been running.
 */
function waitSince(
  last: MoveTime,
  date: Millis,
  steady: SteadyTime,
): { wait: Millis; isKnown: boolean } {
  if (last.steady?.clock === steady.clock)
    return { wait: Math.max(0, steady.millis - last.steady.millis), isKnown: true };
  const byDate = date - last.date;
  const { running = 0 } = steady;
  const siteRan = Math.max(0, running - (last.steady?.running ?? running));
  const isKnown = byDate >= Math.max(0, siteRan - RUNNING_TIME_SLACK);
  return { wait: isKnown ? byDate : siteRan, isKnown };
}
