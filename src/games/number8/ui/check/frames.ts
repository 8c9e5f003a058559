import { countEvents, eventsSince, type RoundEvent } from "../../rules/round.ts";
import type { State } from "../../rules/state.ts";

/** One step of a replay: the whole table, and what has just happened there. */
export interface Frame {
  readonly state: State;
  readonly events: readonly RoundEvent[];
}

/** A frame for each move that shows on the table. Saying "ready" does not. */
export function makeFrames(states: readonly State[]): Frame[] {
  return states.flatMap((state, i) => {
    const before = states[i - 1];
    const known = before?.roundNumber === state.roundNumber ? countEvents(before.round) : 0;
    const events = eventsSince(state.round, known);
    return events.length > 0 ? [{ state, events }] : [];
  });
}

/** The latest deal before a frame, or else the first frame. */
export function dealBefore(frames: readonly Frame[], index: number): number {
  return Math.max(0, frames.slice(0, index).findLastIndex(isDeal));
}

/** The first deal after a frame, or else the last frame. */
export function dealAfter(frames: readonly Frame[], index: number): number {
  const next = frames.findIndex((frame, i) => i > index && isDeal(frame));
  return next === -1 ? frames.length - 1 : next;
}

export function isDeal({ events }: Frame): boolean {
  return events[0]?.type === "turned-up";
}
