import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import styles from "./TrickySign.module.css";

/** A reminder that the number moves, which a guest did not choose and may not expect. */
export function TrickySign(): ReactNode {
  const t = useText();
  return (
    <p className={styles.sign}>
      <svg aria-hidden="true" viewBox="0 0 32 12">
        <path d="m2 10 7-8 7 8 7-8 7 8" />
      </svg>
      {t("lobby.tricky")}
    </p>
  );
}
