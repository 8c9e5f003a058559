import type { ReactNode } from "react";
import styles from "./TallyList.module.css";
import type { Tally } from "./tally.ts";
import { useBackupText } from "./text.ts";

export function TallyList({ tally }: { readonly tally: Tally }): ReactNode {
  const t = useBackupText();
  return (
    <ul className={styles.tally}>
      {tally.map(({ kind, count }) => (
        <li key={kind}>{t(`tally.${kind}`, { count })}</li>
      ))}
    </ul>
  );
}
