import { type ReactNode, useLayoutEffect, useMemo, useState } from "react";
import type { Millis } from "#engine/game.ts";
import type { RoomState } from "#engine/room/client.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import type { Clock } from "../rules/state.ts";
import type { View } from "../rules/view.ts";
import { stopwatch } from "../stopwatch.ts";

/** A room's table, with its start time converted to this device's clock, which may be far off. */
export function useTable(room: RoomState<View>): TableSnapshot<View> | undefined {
  const snapshot = room.status === "open" ? room.snapshot : undefined;
  return useMemo(() => {
    if (!snapshot?.table || snapshot.elapsed === undefined) return snapshot?.table;
    const clock = { kind: "running", since: Date.now() - snapshot.elapsed } as const;
    return { ...snapshot.table, view: { ...snapshot.table.view, clock } };
  }, [snapshot]);
}

export function Timer({ clock }: { readonly clock: Clock }): ReactNode {
  return <span role="timer">{stopwatch(useElapsed(clock))}</span>;
}

/** Several ticks a second, so that no second is skipped when a timer fires late. */
const TICK: Millis = 250;

/** The time on the game's clock, kept up to date while it runs. */
export function useElapsed(clock: Clock): Millis {
  const [now, setNow] = useState(Date.now);
  const since = clock.kind === "running" ? clock.since : undefined;
  useLayoutEffect(() => {
    if (since === undefined) return undefined;
    // Takes the later of the two, since the date can be set back and `performance.now()` can stop
    // while the device sleeps.
    const origin = Date.now() - performance.now();
    const tick = (): void => setNow(Math.max(Date.now(), origin + performance.now()));
    tick();
    const timer = setInterval(tick, TICK);
    return () => clearInterval(timer);
  }, [since]);

  if (clock.kind === "waiting") return 0;
  return clock.kind === "running" ? now - clock.since : clock.took;
}
