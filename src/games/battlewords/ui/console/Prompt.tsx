import clsx from "clsx";
import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import type { Text } from "#web/text/catalogue.ts";
import { WRONG_GUESS_LIMIT } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import type { en } from "../text/en.ts";
import { placeOf } from "../text/notation.ts";
import { useText } from "../text/useText.ts";
import type { Answer } from "../useMoves.ts";
import styles from "./Prompt.module.css";

interface Props {
  readonly view: View;
  readonly answer: Answer;
}

/** What just happened and what to do next, or why a move was refused. */
export function Prompt({ view, answer }: Props): ReactNode {
  const t = useText();
  return (
    <div role="status" className={styles.prompt}>
      {answer.refusal ? (
        <p key={answer.count} className={styles.refusal}>
          <Icon name="warning" />
          {t.refusal(answer.refusal)}
        </p>
      ) : (
        <p
          key={news(view, t)}
          className={clsx(styles.report, view.latest && styles[view.latest.kind])}
        >
          <b>{news(view, t)}</b> {t(`next.${nextStep(view)}`)}
        </p>
      )}
    </div>
  );
}

function news({ latest, ending, wrongGuesses }: View, t: Text<typeof en>): string {
  if (ending) return t(`ending.${ending}`);
  switch (latest?.kind) {
    case "miss":
      return t("report.miss", { place: placeOf(latest.cell) });
    case "hit":
      return latest.solve
        ? t("report.spelledOut", { ...latest.solve })
        : t("report.hit", { letter: latest.letter, place: placeOf(latest.cell) });
    case "right":
      return t("report.right", { ...latest.solve });
    case "wrong":
      return t("report.wrong", {
        text: latest.text,
        count: WRONG_GUESS_LIMIT - wrongGuesses.length,
      });
    default:
      return t("report.opening");
  }
}

function nextStep({ latest, ending, mayGuess }: View): keyof typeof en.next {
  if (ending) return "again";
  if (!latest) return "begin";
  return mayGuess ? "guess" : "reveal";
}
