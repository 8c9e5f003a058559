import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { StepPicker } from "#web/controls/StepPicker.tsx";
import type { Guess } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import styles from "./TurnPicker.module.css";

interface Props {
  readonly guesses: readonly Guess[];
  readonly slips: readonly boolean[];
  readonly page: number;
  readonly turnName: (page: number) => string;
  readonly onPick: (page: number) => void;
}

export function TurnPicker({ guesses, slips, page, turnName, onPick }: Props): ReactNode {
  const t = useText();
  return (
    <StepPicker
      labels={{
        title: t("review.steps.title"),
        previous: t("review.steps.previous"),
        next: t("review.steps.next"),
      }}
      page={page}
      last={guesses.length}
      className={styles.picker}
      onPick={onPick}
      buttonFor={(each) => ({
        "aria-label": turnName(each),
        "data-seat": guesses[each - 1]?.seat,
        children: (
          <>
            {guesses[each - 1]?.number ?? <Icon name="podium" />}
            {slips[each - 1] && <b>{t("review.steps.slipMark")}</b>}
          </>
        ),
      })}
    />
  );
}
