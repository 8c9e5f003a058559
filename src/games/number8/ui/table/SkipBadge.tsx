import type { ReactNode } from "react";
import { useText } from "../text.ts";
import styles from "./SkipBadge.module.css";

/** Covers the portrait of a player who has a Skip waiting. */
export function SkipBadge(): ReactNode {
  const t = useText();
  const sign = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M5.7 5.7l12.6 12.6";
  return (
    <svg
      role="img"
      aria-label={t("table.skipWaiting")}
      viewBox="0 0 24 24"
      className={styles.badge}
    >
      <path d={sign} stroke="var(--ink)" strokeWidth="4.5" />
      <path d={sign} stroke="var(--red)" strokeWidth="2.5" />
    </svg>
  );
}
