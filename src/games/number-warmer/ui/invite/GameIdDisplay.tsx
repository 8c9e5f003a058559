import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import styles from "./GameIdDisplay.module.css";

export function GameIdDisplay({ id }: { readonly id?: number }): ReactNode {
  const t = useText();
  return (
    <output key={id} translate="no" aria-label={t("gameId")} className={styles.id}>
      {id}
    </output>
  );
}
