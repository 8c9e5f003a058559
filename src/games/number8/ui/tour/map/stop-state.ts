import { OPEN_AHEAD, type Progress, type Star, type StopProgress } from "../../../tour/progress.ts";
import type { District, Stop } from "../../../tour/stops.ts";

type StopState = "unfinished" | "next" | "done" | "open" | "closed";

/** A stop as the map shows it. */
export interface MapStop extends StopProgress {
  /** Counts from 1. */
  readonly number: number;
  readonly state: StopState;
  /** How many more stops must be passed before a closed one opens. */
  readonly toPass: number;
}

export function mapStops({ stops, next }: Progress, unfinished: Stop | undefined): MapStop[] {
  function stateOf({ stop, isPassed, isOpen }: StopProgress): StopState {
    if (stop.id === unfinished?.id) return "unfinished";
    if (stop.id === next?.id) return "next";
    if (isPassed) return "done";
    return isOpen ? "open" : "closed";
  }
  return stops.map((each, index) => ({
    ...each,
    number: index + 1,
    state: stateOf(each),
    toPass: stops.slice(0, index + 1).filter(({ isPassed }) => !isPassed).length - OPEN_AHEAD,
  }));
}

/** The stop to play now: the one under way, or the next, or else the first with a star to earn. */
export function suggestedStop(stops: readonly MapStop[]): MapStop | undefined {
  return (
    stops.find(({ state }) => state === "unfinished") ??
    stops.find(({ state }) => state === "next") ??
    stops.find(({ stars }) => stars.some(({ isEarned }) => !isEarned))
  );
}

export function starsOf(stops: readonly MapStop[], district: District): Star[] {
  return stops.filter(({ stop }) => stop.district === district).flatMap(({ stars }) => stars);
}
