import type { ReactNode } from "react";
import type { standingOf } from "./ranking.ts";
import styles from "./Standing.module.css";
import { useRecordText } from "./text.ts";

export function Standing({
  standing,
}: {
  readonly standing: ReturnType<typeof standingOf>;
}): ReactNode {
  const t = useRecordText();
  if (!standing) return <p className={styles.standing}>{t("end.unranked")}</p>;
  const beatsAll = standing.rank === 1 && standing.of > 1;
  return (
    <p className={styles.standing} data-best={beatsAll}>
      <b>{t("end.rank", standing)}</b> {t(beatsAll ? "end.best" : "end.among")}
    </p>
  );
}
