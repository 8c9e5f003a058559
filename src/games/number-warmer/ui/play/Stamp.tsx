import type { ReactNode } from "react";
import type { Guess } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import styles from "./Stamp.module.css";

/** A new verdict, stamped large for a moment. It repeats the history, so it is drawn and not read. */
export function Stamp({ guess }: { readonly guess: Guess }): ReactNode {
  const t = useText();
  return (
    <div
      aria-hidden="true"
      data-verdict={guess.verdict}
      data-number={guess.number}
      data-word={t(`verdict.${guess.verdict}`)}
      className={styles.stamp}
    />
  );
}
