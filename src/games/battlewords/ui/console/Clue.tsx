import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import styles from "./Clue.module.css";

interface Props {
  readonly length: number;
  readonly clue?: string;
  readonly lang?: string;
}

/** A hidden word's meaning, as a crossword would give it. */
export function Clue({ length, clue, lang }: Props): ReactNode {
  const t = useText();
  return (
    <>
      <small className={styles.length}>{t("hint.length", { length })}</small>{" "}
      <span lang={lang}>{clue}</span>
    </>
  );
}
