import type { ReactNode } from "react";
import { useFrameText } from "../text/frame-text.ts";
import styles from "./Loading.module.css";

/** Shows only if the wait is long enough to notice. */
export function Loading(): ReactNode {
  const t = useFrameText();
  return (
    <p role="status" className={styles.loading}>
      {t("loading")}
    </p>
  );
}
