import type { ReactNode } from "react";
import { useSharedText } from "../text/text.ts";
import styles from "./Loading.module.css";

/** Shows only if the wait is long enough to notice. */
export function Loading({ overPaint }: { readonly overPaint?: boolean }): ReactNode {
  const t = useSharedText();
  return (
    <p role="status" className={overPaint ? styles.overPaint : styles.loading}>
      {t("loading")}
    </p>
  );
}
