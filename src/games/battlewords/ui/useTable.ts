import { useMemo } from "react";
import type { RoomState } from "#engine/room/client.ts";
import type { TableSnapshot } from "#engine/room/snapshot.ts";
import type { View } from "../rules/view.ts";

/** A room's table, with its timer's start put on this device's clock, which may be years out. */
export function useTable(room: RoomState<View>): TableSnapshot<View> | undefined {
  const snapshot = room.status === "open" ? room.snapshot : undefined;
  return useMemo(() => {
    if (!snapshot?.table || snapshot.elapsed === undefined) return snapshot?.table;
    const clock = { kind: "running", since: Date.now() - snapshot.elapsed } as const;
    return { ...snapshot.table, view: { ...snapshot.table.view, clock } };
  }, [snapshot]);
}
