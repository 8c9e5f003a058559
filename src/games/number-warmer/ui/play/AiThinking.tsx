import type { ReactNode } from "react";
import { stillPossible } from "../../rules/clues.ts";
import type { View } from "../../rules/game.ts";
import { Robot } from "../Robot.tsx";
import { useText } from "../text.ts";
import styles from "./Ai.module.css";
import { VerdictBadge } from "./VerdictBadge.tsx";

/** The verdict that the player has just earned, and what the AI makes of it. */
export function AiThinking({ name, view }: { name: string; view: View }): ReactNode {
  const t = useText();
  const last = view.guesses.at(-1);

  function thought(): string {
    if (!last) return t("thinking.opening");
    if (view.tricky) return t("thinking.tricky");
    return t("thinking.possible", { count: stillPossible(view.guesses).length });
  }

  return (
    <>
      {last && (
        <p className={styles.earned}>
          <b>{last.number}</b> <VerdictBadge verdict={last.verdict} />
        </p>
      )}
      <Robot className={styles.thinker} />
      <h2>{t("thinking.title", { name })}</h2>
      <p>{thought()}</p>
    </>
  );
}
