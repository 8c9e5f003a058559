import type { ReactNode } from "react";
import { stillPossible } from "../../rules/clues.ts";
import type { View } from "../../rules/game.ts";
import { useText } from "../text.ts";
import styles from "./Ai.module.css";
import { Robot } from "./Robot.tsx";

/** What the AI has to go on. */
export function AiThinking({ name, view }: { name: string; view: View }): ReactNode {
  const t = useText();
  const last = view.guesses.at(-1);

  function thought(): string {
    if (!last) return t("thinking.opening");
    if (view.tricky) return t("thinking.tricky");
    return t("thinking.possible", { count: stillPossible(view.guesses).length });
  }

  return (
    <p className={styles.remark}>
      <Robot className={styles.thinker} />
      <b>{t("thinking.title", { name })}</b> <span>{thought()}</span>
    </p>
  );
}
