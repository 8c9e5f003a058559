// Two contexts, so that picking a card draws again only the few parts that show what is picked.

import { createContext, use } from "react";
import type { Snapshot } from "#engine/room/snapshot.ts";
import type { View } from "../../rules/view.ts";
import type { SeatedPlayer } from "../players.ts";
import type { IntentControls } from "./gestures/useIntent.ts";
import type { Spotlight } from "./Spotlight.tsx";
import type { HintControls } from "./useHint.ts";

export type TableRoom = Pick<Snapshot, "places" | "held" | "said" | "table">;

/** What lies on the table. Every part of it can read this with `useTable`. */
export interface TableState extends Pick<IntentControls, "act"> {
  readonly room: TableRoom;
  readonly view: View;
  readonly players: readonly SeatedPlayer[];
  readonly spotlight?: Spotlight;
  /** Whether a lay-down is being arranged. */
  readonly isDrafting: boolean;
}

/** The move that the player is part-way through, and what they have been told about it. */
export type TurnState = Omit<IntentControls, "act"> & HintControls;

export const TableContext = createContext<TableState | undefined>(undefined);
export const TurnContext = createContext<TurnState | undefined>(undefined);

export function useTable(): TableState {
  return insideTable(use(TableContext));
}

export function useTurn(): TurnState {
  return insideTable(use(TurnContext));
}

function insideTable<State>(state: State | undefined): State {
  if (!state) throw new Error("This part must be drawn inside a Table");
  return state;
}
