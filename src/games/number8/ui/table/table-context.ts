import { createContext, use } from "react";
import type { View } from "../../rules/view.ts";
import type { Sitter } from "../sitters.ts";
import type { Intending } from "./useIntent.ts";

/** What every part of the table draws from. */
export interface AtTable extends Intending {
  readonly view: View;
  readonly sitters: readonly Sitter[];
}

export const TableContext = createContext<AtTable | undefined>(undefined);

export function useTable(): AtTable {
  const table = use(TableContext);
  if (!table) throw new Error("This part must be drawn inside a Table");
  return table;
}
