import { type ReactNode, useState } from "react";
import { useText } from "../../text/text.ts";
import { allResults } from "./all-results.ts";
import { standingOf, whyUnranked } from "./ranking.ts";
import type { GameResult } from "./results.ts";
import styles from "./Standing.module.css";

export function Standing({ result }: { readonly result: GameResult }): ReactNode {
  const t = useText();
  // Worked out once: reading a long record again for each letter of a name would be felt.
  const [standing] = useState(() => standingOf(result, allResults()));
  const unranked = whyUnranked(result);
  if (unranked) return <p className={styles.standing}>{t(`record.end.${unranked}`)}</p>;
  if (!standing) return null;
  const beatsAll = standing.rank === 1 && standing.of > 1;
  return (
    <p className={styles.standing} data-best={beatsAll}>
      <b>{t("record.end.rank", standing)}</b> {t(beatsAll ? "record.end.best" : "record.end.among")}
    </p>
  );
}
