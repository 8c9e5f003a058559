import { type ReactNode, useSyncExternalStore } from "react";
import type { TableSnapshot } from "#engine/snapshot.ts";
import type { View } from "../../rules/view.ts";
import { ShareGame } from "../challenge/ShareGame.tsx";
import { NameField } from "./NameField.tsx";
import styles from "./ResultExtras.module.css";
import { results } from "./results.ts";
import { SharedResult } from "./SharedResult.tsx";
import { Standing } from "./Standing.tsx";

/** For the game-over dialog: where the game stands in the record, whose it is, and a way to boast. */
export function ResultExtras({ table }: { readonly table: TableSnapshot<View> }): ReactNode {
  const result = useSyncExternalStore(results.subscribe, () => results.find(table.id));
  if (!result) return null;
  return (
    <div key={result.table} className={styles.extras}>
      <Standing result={result} />
      <NameField
        name={result.name}
        onChange={(name) => results.set(result.table, { ...result, name })}
      />
      <ShareGame view={table.view} isPractice={result.practice === true} />
      <SharedResult result={result} view={table.view} />
    </div>
  );
}
