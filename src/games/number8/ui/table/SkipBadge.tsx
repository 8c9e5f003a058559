import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import { SKIP_SIGN } from "../cards/SkipSign.tsx";
import styles from "./SkipBadge.module.css";

/** Covers the portrait of a player who has a Skip waiting. */
export function SkipBadge(): ReactNode {
  const t = useText();
  return (
    <svg
      role="img"
      aria-label={t("table.skipWaiting")}
      viewBox="0 0 24 24"
      className={styles.badge}
    >
      <path d={SKIP_SIGN} stroke="var(--ink)" strokeWidth="4.5" />
      <path d={SKIP_SIGN} stroke="var(--red)" strokeWidth="2.5" />
    </svg>
  );
}
