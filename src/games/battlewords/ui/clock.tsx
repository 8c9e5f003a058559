import { type ReactNode, useMemo } from "react";
import { SECOND } from "#engine/durations.ts";
import type { Millis } from "#engine/game.ts";
import type { TablePreview, TableSnapshot } from "#engine/room/snapshot.ts";
import { makeObservable, type Observable, useObservable } from "#web/state/observable.ts";
import type { Clock } from "../rules/state.ts";
import type { View } from "../rules/view.ts";
import { stopwatch } from "../stopwatch.ts";

/** A room's table, with its start time converted to this device's clock, which may be far off. */
export function useTable(snapshot?: TablePreview<View>): TableSnapshot<View> | undefined {
  return useMemo(() => {
    if (!snapshot?.table || snapshot.elapsed === undefined) return snapshot?.table;
    const clock = { kind: "running", since: Date.now() - snapshot.elapsed } as const;
    return { ...snapshot.table, view: { ...snapshot.table.view, clock } };
  }, [snapshot]);
}

export function Timer({ clock }: { readonly clock: Clock }): ReactNode {
  return <span role="timer">{stopwatch(useElapsed(clock))}</span>;
}

/** The time on the game's clock. While it runs, the caller is redrawn as each second begins. */
export function useElapsed(clock: Clock): Millis {
  const since = clock.kind === "running" ? clock.since : undefined;
  const reading = useMemo(() => (since === undefined ? STOPPED : startedAt(since)), [since]);
  const running = useObservable(reading);
  return clock.kind === "stopped" ? clock.took : running;
}

type Reading = Omit<Observable<Millis>, "set">;

const STOPPED: Reading = makeObservable(0);

/** Calls back whenever a rising time reaches a whole second, until the returned function is called. */
export function onEachSecond(read: () => Millis, onTick: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  function wait(): void {
    const past = ((read() % SECOND) + SECOND) % SECOND;
    timer = setTimeout(
      () => {
        wait();
        onTick();
      },
      Math.ceil(SECOND - past),
    );
  }
  wait();
  return () => clearTimeout(timer);
}

function startedAt(since: Millis): Reading {
  // Takes the later of the two, since the date can be set back and `performance.now()` can stop
  // while the device sleeps.
  const origin = Date.now() - performance.now();
  const elapsed = (): Millis => Math.max(Date.now(), origin + performance.now()) - since;
  return {
    get: () => Math.floor(elapsed() / SECOND) * SECOND,
    subscribe: (onTick) => onEachSecond(elapsed, onTick),
  };
}
