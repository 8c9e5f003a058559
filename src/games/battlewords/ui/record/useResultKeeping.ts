import { useEffect } from "react";
import type { TableSnapshot } from "#engine/snapshot.ts";
import type { View } from "../../rules/view.ts";
import { type GameResult, resultOf, results } from "./results.ts";

/** Puts a finished game in the record. The first account stands, whatever tab or reload sees it next. */
export function useResultKeeping(table: TableSnapshot<View> | undefined): void {
  useEffect(() => {
    const result = table && resultOf(table, Date.now());
    if (!result || results.find(result.table)) return;
    results.set(result.table, isReplay(result) ? { ...result, practice: true } : result);
  }, [table]);
}

/** A seed played again on this device has had its words shown, so it counts as practice. */
function isReplay({ seeded, seed, list }: GameResult): boolean {
  return (
    seeded === true && results.get().some((other) => other.seed === seed && other.list === list)
  );
}
