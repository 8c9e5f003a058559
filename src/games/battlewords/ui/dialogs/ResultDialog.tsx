import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { TIERS, tierOf } from "../../rules/score.ts";
import { type Ending, WRONG_GUESS_LIMIT } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { Slots } from "../deck/Slots.tsx";
import { Timer } from "../deck/Timer.tsx";
import { useText } from "../text/useText.ts";
import { Medal } from "./Medal.tsx";
import styles from "./ResultDialog.module.css";

interface Props {
  readonly view: View;
  readonly ending: Ending;
  readonly onNewGame: () => void;
  readonly children?: ReactNode;
  readonly onClose: () => void;
}

export function ResultDialog({ view, ending, onNewGame, onClose, children }: Props): ReactNode {
  const t = useText();
  const { score, slots, clock, wrongGuesses } = view;
  const next = TIERS.findLast(({ from }) => from > score);
  return (
    <Dialog
      title={t(`ending.${ending}`)}
      className={styles.result}
      onDismiss={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("result.seeBoard")}</Button>
          <Button primary onClick={onNewGame}>
            {t("newGame")}
          </Button>
        </>
      }
    >
      <div className={styles.award}>
        <Medal score={score} />
        <h3>{t(`tier.${tierOf(score)}`)}</h3>
        {next && (
          <p>{t("result.nextTier", { count: next.from - score, tier: t(`tier.${next.tier}`) })}</p>
        )}
      </div>
      <div className={styles.log}>
        <Slots label={t("result.words")} slots={slots} />
        <dl>
          <dt>{t("panel.time")}</dt>
          <dd>
            <Timer clock={clock} />
          </dd>
          <dt>{t("wrong.label")}</dt>
          <dd>{t("wrong.tally", { count: wrongGuesses.length, limit: WRONG_GUESS_LIMIT })}</dd>
        </dl>
      </div>
      {children}
    </Dialog>
  );
}
