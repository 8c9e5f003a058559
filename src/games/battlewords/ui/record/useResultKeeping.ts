import { useEffect } from "react";
import type { TableSnapshot } from "#engine/snapshot.ts";
import type { View } from "../../rules/view.ts";
import { resultOf, results } from "./results.ts";

/** Puts a finished game in the record. The first account stands, whatever tab or reload sees it next. */
export function useResultKeeping(table: TableSnapshot<View> | undefined): void {
  useEffect(() => {
    const result = table && resultOf(table, Date.now());
    if (result && !results.find(result.table)) results.set(result.table, result);
  }, [table]);
}
