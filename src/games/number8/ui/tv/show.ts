// What the TV is showing. It follows the table, but stays on a round's end long enough to be read.

import { useEffect, useState } from "react";
import type { Millis, Seat } from "#engine/game.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import { type Phase, phaseAfter } from "../../rules/phases.ts";
import { countEvents, eventsSince } from "../../rules/round.ts";
import type { Summary } from "../../rules/state.ts";
import type { Twist } from "../../rules/twists.ts";
import { phasePlayed, type View } from "../../rules/view.ts";
import { isJustDealt } from "../table/flights/FlyingCards.tsx";

type Table = TableSnapshot<View>;

/** Something that is worth a banner across the table. */
export type Moment =
  | { readonly kind: "twist"; readonly twist: Twist }
  | { readonly kind: "laid"; readonly seat: Seat; readonly phase: Phase }
  | { readonly kind: "skip"; readonly seat: Seat; readonly target: Seat }
  | { readonly kind: "ending"; readonly summary: Summary };

export interface Show {
  readonly table: Table;
  /** The table stays up through "ending". "waiting" is the results, once they have had their time. */
  readonly scene: "play" | "ending" | "results" | "waiting";
  /** Only the latest is shown, so that moments never queue. */
  readonly moment?: Moment;
  /** Counts the times that the table has jumped ahead. What it jumped over is not played back. */
  readonly jumps: number;
}

const MOMENT_MILLIS: Readonly<Record<Moment["kind"], Millis>> = {
  twist: 5000,
  laid: 2600,
  skip: 2600,
  ending: 2800,
};
const RESULTS_MILLIS: Millis = 7000;

/** More moves than this in one snapshot were made while the screen was not connected. */
const MOST_MOVES_AT_ONCE = 3;

export function useShow(table: Table, isRelaxed: boolean): Show {
  const [last, setShow] = useState(() => openOn(table));
  const show = follow(last, table, isRelaxed);
  if (show !== last) setShow(show);

  const { moment, scene } = show;
  useEffect(() => {
    if (!moment) return;
    const timer = setTimeout(setShow, MOMENT_MILLIS[moment.kind], afterMoment);
    return () => clearTimeout(timer);
  }, [moment]);
  useEffect(() => {
    if (scene !== "results") return;
    const timer = setTimeout(setShow, RESULTS_MILLIS, afterResults);
    return () => clearTimeout(timer);
  }, [scene]);

  return show;
}

function openOn(table: Table): Show {
  const { view } = table;
  if (view.stage.kind !== "playing") return { table, scene: "waiting", jumps: 0 };
  return { table, scene: "play", moment: isJustDealt(view) ? twistOf(view) : undefined, jumps: 0 };
}

function follow(show: Show, table: Table, isRelaxed: boolean): Show {
  const { table: shown, scene, jumps } = show;
  if (table === shown) return show;
  const { view } = table;

  if (table.id !== shown.id || view.roundNumber !== shown.view.roundNumber) {
    // People who are playing together must not be left with the last round on the screen.
    const canWait = isRelaxed || isJustDealt(view);
    if (canWait && (scene === "ending" || scene === "results")) return show;
    if (view.stage.kind !== "playing") return { table, scene: "results", jumps };
    return { table, scene: "play", moment: twistOf(view), jumps };
  }

  if (scene !== "play") return { ...show, table };
  if (table.sequence - shown.sequence > MOST_MOVES_AT_ONCE) {
    return { table, scene: view.stage.kind === "playing" ? "play" : "results", jumps: jumps + 1 };
  }
  if (view.stage.kind !== "playing") {
    const moment = { kind: "ending", summary: view.stage.summary } as const;
    return { table, scene: "ending", moment, jumps };
  }
  return { ...show, table, moment: momentBetween(shown.view, view) ?? show.moment };
}

function afterMoment({ table, scene, jumps }: Show): Show {
  return { table, scene: scene === "ending" ? "results" : scene, jumps };
}

function afterResults(show: Show): Show {
  return { ...show, scene: "waiting" };
}

function twistOf({ twist }: View): Moment | undefined {
  return twist && { kind: "twist", twist };
}

function momentBetween(before: View, after: View): Moment | undefined {
  for (const event of eventsSince(after, countEvents(before)).toReversed()) {
    if (event.type === "threw" && event.target !== undefined) {
      return { kind: "skip", seat: event.seat, target: event.target };
    }
    if (event.type === "laid") {
      const phase = phaseAfter(after.phases, phasePlayed(after, event.seat));
      return { kind: "laid", seat: event.seat, phase };
    }
  }
  return undefined;
}
