import { createContext, use } from "react";
import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import type { CardId } from "../../rules/cards.ts";
import type { Pile } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import type { Hinting } from "../hint/useHint.ts";
import type { Sitter } from "../sitters.ts";
import type { Intending } from "./useIntent.ts";

export type TableRoom = Pick<Snapshot, "places" | "held" | "said" | "table">;

/** What a lesson or a hint draws the eye to. */
export interface Spotlight {
  readonly cards?: readonly CardId[];
  readonly pile?: Pile;
  readonly group?: { readonly owner: Seat; readonly group: number };
}

/** What every part of the table draws from. */
export interface AtTable extends Intending, Hinting {
  readonly room: TableRoom;
  readonly view: View;
  readonly sitters: readonly Sitter[];
  readonly spotlight?: Spotlight;
}

export const TableContext = createContext<AtTable | undefined>(undefined);

export function useTable(): AtTable {
  const table = use(TableContext);
  if (!table) throw new Error("This part must be drawn inside a Table");
  return table;
}
