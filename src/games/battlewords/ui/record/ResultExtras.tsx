import type { ReactNode } from "react";
import type { TableSnapshot } from "#engine/snapshot.ts";
import { useWatched } from "#web/watched.ts";
import type { View } from "../../rules/view.ts";
import { NameField } from "./NameField.tsx";
import styles from "./ResultExtras.module.css";
import { standingOf } from "./ranking.ts";
import { results } from "./results.ts";
import { SharedResult } from "./SharedResult.tsx";
import { Standing } from "./Standing.tsx";

/** For the game-over dialog: where the game stands in the record, whose it is, and a way to boast. */
export function ResultExtras({ table }: { readonly table: TableSnapshot<View> }): ReactNode {
  const all = useWatched(results);
  const result = results.find(table.id);
  if (!result) return null;
  return (
    <div className={styles.extras}>
      <Standing standing={standingOf(result, all)} />
      <NameField
        key={result.table}
        name={result.name}
        onChange={(name) => results.set(result.table, { ...result, name })}
      />
      <SharedResult result={result} view={table.view} />
    </div>
  );
}
