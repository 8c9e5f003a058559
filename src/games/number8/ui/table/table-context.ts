import { createContext, use } from "react";
import type { Snapshot } from "#engine/room/snapshot.ts";
import type { View } from "../../rules/view.ts";
import type { SeatedPlayer } from "../players.ts";
import type { Intending } from "./gestures/useIntent.ts";
import type { Spotlight } from "./Spotlight.tsx";
import type { Hinting } from "./useHint.ts";

export type TableRoom = Pick<Snapshot, "places" | "held" | "said" | "table">;

/** What every part of the table draws from. */
export interface AtTable extends Intending, Hinting {
  readonly room: TableRoom;
  readonly view: View;
  readonly players: readonly SeatedPlayer[];
  readonly spotlight?: Spotlight;
}

export const TableContext = createContext<AtTable | undefined>(undefined);

export function useTable(): AtTable {
  const table = use(TableContext);
  if (!table) throw new Error("This part must be drawn inside a Table");
  return table;
}
