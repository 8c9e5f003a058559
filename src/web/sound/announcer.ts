import { makeWatched, type Watched } from "../watched.ts";
import type { Clip, ClipPlayer } from "./clip-player.ts";

/** A clip with speech in it. */
export interface Line extends Clip {
  readonly seconds: number;
}

export interface Announcer<Spoken extends Line> {
  /** The line being said. It keeps time by the clock, so captions work with no sound at all. */
  readonly speaking: Omit<Watched<Spoken | undefined>, "set">;
  /** Says the lines in order, after those under way. Only the newest announcement waits. */
  readonly announce: (lines: readonly Spoken[]) => void;
  readonly hush: () => void;
}

/** Long enough to read the shortest caption. */
const SHORTEST_SECONDS = 1.2;

/** Says one line at a time. */
export function makeAnnouncer<Spoken extends Line>(
  player: Pick<ClipPlayer, "play">,
): Announcer<Spoken> {
  const speaking = makeWatched<Spoken | undefined>(undefined);
  let underWay: Spoken[] = [];
  let waiting: Spoken[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let cutShort: (() => void) | undefined;

  function sayNext(): void {
    clearTimeout(timer);
    cutShort?.();
    if (underWay.length === 0) [underWay, waiting] = [waiting, []];
    const line = underWay.shift();
    cutShort = line && player.play(line);
    if (line) timer = setTimeout(sayNext, Math.max(line.seconds, SHORTEST_SECONDS) * 1000);
    speaking.set(line);
  }

  return {
    speaking,
    announce(lines: readonly Spoken[]): void {
      waiting = [...lines];
      if (!speaking.get()) sayNext();
    },
    hush(): void {
      [underWay, waiting] = [[], []];
      sayNext();
    },
  };
}
