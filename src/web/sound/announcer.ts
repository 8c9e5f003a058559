import { makeObservable, type Observable } from "../state/observable.ts";
import type { Clip, ClipPlayer } from "./clip-player.ts";

export interface SpokenClip extends Clip {
  readonly seconds: number;
}

export interface Announcer<Spoken extends SpokenClip> {
  /** The current clip. A timer ends it, not the audio, so captions work with the sound off. */
  readonly speaking: Omit<Observable<Spoken | undefined>, "set">;
  /** Queues clips after the current announcement, replacing any that is already waiting. */
  readonly announce: (clips: readonly Spoken[]) => void;
  readonly stop: () => void;
}

/** Long enough to read the shortest caption. */
const SHORTEST_SECONDS = 1.2;

/** Plays speech one clip at a time. */
export function makeAnnouncer<Spoken extends SpokenClip>(
  player: Pick<ClipPlayer, "play">,
): Announcer<Spoken> {
  const speaking = makeObservable<Spoken | undefined>(undefined);
  let underWay: Spoken[] = [];
  let waiting: Spoken[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let cutShort: (() => void) | undefined;

  function sayNext(): void {
    clearTimeout(timer);
    cutShort?.();
    if (underWay.length === 0) [underWay, waiting] = [waiting, []];
    const clip = underWay.shift();
    cutShort = clip && player.play(clip);
    if (clip) timer = setTimeout(sayNext, Math.max(clip.seconds, SHORTEST_SECONDS) * 1000);
    speaking.set(clip);
  }

  return {
    speaking,
    announce(clips: readonly Spoken[]): void {
      waiting = [...clips];
      if (!speaking.get()) sayNext();
    },
    stop(): void {
      [underWay, waiting] = [[], []];
      sayNext();
    },
  };
}
