import type { ReactNode } from "react";
import { HAND_SIZE } from "../../rules/cards.ts";
import { cardsNeeded, type Phase } from "../../rules/phases.ts";
import { useText } from "../../text/text.ts";
import styles from "./DifficultyMeter.module.css";
import { type Difficulty, GRADES, gradeOf } from "./difficulty.ts";
import { useDifficulty } from "./useDifficulty.ts";

const BARS = Array.from({ length: GRADES }, (_, bar) => bar + 1);

/** How hard a phase is: in bars, in a word, and as the odds of being dealt it. */
export function DifficultyMeter({ phase }: { readonly phase: Phase }): ReactNode {
  const t = useText();
  const difficulty = useDifficulty(phase);
  const grade = difficulty ? gradeOf(difficulty) : 0;

  function odds({ dealt }: Difficulty): string {
    if (cardsNeeded(phase) > HAND_SIZE) return t("phases.difficulty.never");
    if (dealt < 0.01) return t("phases.difficulty.rarely");
    if (dealt > 0.99) return t("phases.difficulty.always");
    return t("phases.difficulty.often", { percent: Math.round(dealt * 100) });
  }

  return (
    <span className={styles.meter} data-grade={grade}>
      <span aria-hidden="true" className={styles.bars}>
        {BARS.map((bar) => (
          <i key={bar} data-on={bar <= grade} style={{ "--bar": bar }} />
        ))}
      </span>
      {difficulty && <b>{t(`phases.difficulty.grade.${grade}`)}</b>}{" "}
      <small>{difficulty?.settled ? odds(difficulty) : t("phases.difficulty.pending")}</small>
    </span>
  );
}
