import type { ReactNode } from "react";
import { useSharedText } from "../text/text.ts";
import styles from "./Loading.module.css";

/** Shows only if the wait is long enough to notice. */
export function Loading(): ReactNode {
  const t = useSharedText();
  return (
    <p role="status" className={styles.loading}>
      {t("loading")}
    </p>
  );
}
