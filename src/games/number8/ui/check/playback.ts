import { useEffect, useState } from "react";
import type { Millis } from "#engine/game.ts";
import { countEvents, eventsSince, type RoundEvent } from "../../rules/round.ts";
import type { State } from "../../rules/state.ts";

/** One step of a replay: the whole table, and what has just happened there. */
export interface ReplayFrame {
  readonly state: State;
  readonly events: readonly RoundEvent[];
}

/** A frame for each move that shows on the table. Saying "ready" does not. */
export function makeFrames(states: readonly State[]): ReplayFrame[] {
  return states.flatMap((state, i) => {
    const before = states[i - 1];
    const known = before?.roundNumber === state.roundNumber ? countEvents(before.round) : 0;
    const events = eventsSince(state.round, known);
    return events.length > 0 ? [{ state, events }] : [];
  });
}

/** The latest deal before a frame, or else the first frame. */
export function dealBefore(frames: readonly ReplayFrame[], index: number): number {
  return Math.max(0, frames.slice(0, index).findLastIndex(isDeal));
}

/** The first deal after a frame, or else the last frame. */
export function dealAfter(frames: readonly ReplayFrame[], index: number): number {
  const next = frames.findIndex((frame, i) => i > index && isDeal(frame));
  return next === -1 ? frames.length - 1 : next;
}

export function isDeal({ events }: ReplayFrame): boolean {
  return events[0]?.type === "turned-up";
}

const FRAME_TIME: Millis = 900;

export interface ReplayPlayback {
  readonly index: number;
  readonly playing: boolean;
  /** Goes to a frame, or the nearest that there is, and pauses. */
  readonly seek: (index: number) => void;
  /** Plays or pauses. From the last frame it starts again. */
  readonly toggle: () => void;
}

/** The current one of `length` frames, which advances by itself while playing. */
export function usePlayback(length: number): ReplayPlayback {
  const last = length - 1;
  const [{ index, playing }, set] = useState({ index: 0, playing: false });

  useEffect(() => {
    if (!playing) return;
    const next = Math.min(index + 1, last);
    const timer = setTimeout(() => set({ index: next, playing: next < last }), FRAME_TIME);
    return () => clearTimeout(timer);
  }, [index, playing, last]);

  return {
    index,
    playing,
    seek: (wanted) => set({ index: Math.max(0, Math.min(wanted, last)), playing: false }),
    toggle: () => set({ index: index === last ? 0 : index, playing: !playing }),
  };
}
