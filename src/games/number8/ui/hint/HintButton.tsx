import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { useText } from "../../text/text.ts";
import { useTable } from "../table/table-context.ts";
import { stepOf } from "../table/turn.ts";
import styles from "./HintButton.module.css";

/** It stays in the bar between turns, so that nothing shifts and the keyboard keeps its place. */
export function HintButton(): ReactNode {
  const t = useText();
  const { view, askHint, putDown } = useTable();
  if (!askHint) return null;
  const idle = stepOf(view) === "wait";
  return (
    <Button
      className={styles.hint}
      aria-disabled={idle}
      onClick={() => {
        putDown();
        askHint();
      }}
    >
      <svg aria-hidden="true" viewBox="0 0 24 24">
        <path d="M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8z" />
        <path d="M10 21h4" />
      </svg>
      {t("hint.hint")}
    </Button>
  );
}
