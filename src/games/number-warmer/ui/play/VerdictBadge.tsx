import type { ReactNode } from "react";
import type { Verdict } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import { MARKS } from "./marks.ts";
import styles from "./VerdictBadge.module.css";

export function VerdictBadge({ verdict }: { readonly verdict: Verdict }): ReactNode {
  const t = useText();
  const mark = MARKS[verdict];
  return (
    <span data-verdict={verdict} className={styles.badge}>
      {mark && (
        <svg aria-hidden="true" viewBox="0 0 24 24">
          <path d={mark} />
        </svg>
      )}
      {t(`verdict.${verdict}`)}
    </span>
  );
}
