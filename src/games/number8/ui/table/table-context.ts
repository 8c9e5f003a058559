import { createContext, use } from "react";
import type { Snapshot } from "#engine/room/snapshot.ts";
import type { View } from "../../rules/view.ts";
import type { SeatedPlayer } from "../players.ts";
import type { IntentControls } from "./gestures/useIntent.ts";
import type { Spotlight } from "./Spotlight.tsx";
import type { HintControls } from "./useHint.ts";

export type TableRoom = Pick<Snapshot, "places" | "held" | "said" | "table">;

/** What every part of the table can read with `useTable`. */
export interface TableState extends IntentControls, HintControls {
  readonly room: TableRoom;
  readonly view: View;
  readonly players: readonly SeatedPlayer[];
  readonly spotlight?: Spotlight;
}

export const TableContext = createContext<TableState | undefined>(undefined);

export function useTable(): TableState {
  const table = use(TableContext);
  if (!table) throw new Error("This part must be drawn inside a Table");
  return table;
}
