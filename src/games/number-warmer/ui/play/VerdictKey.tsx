import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import { VerdictBadge } from "./VerdictBadge.tsx";
import styles from "./VerdictKey.module.css";

const MEANINGS = [
  ["WARMER", "help.warmer"],
  ["COLDER", "help.colder"],
  ["SAME", "help.same"],
] as const;

/** What each verdict means. */
export function VerdictKey(): ReactNode {
  const t = useText();
  return (
    <dl className={styles.key}>
      {MEANINGS.map(([verdict, meaning]) => (
        <div key={verdict}>
          <dt>
            <VerdictBadge verdict={verdict} />
          </dt>
          <dd>{t(meaning)}</dd>
        </div>
      ))}
    </dl>
  );
}
