import { type ReactNode, use } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { TIERS, tierOf } from "../../rules/score.ts";
import type { Ending } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { Timer } from "../deck/Timer.tsx";
import { wrongTally } from "../deck/WrongGuesses.tsx";
import { NewBoard } from "../new-board/useNewBoard.ts";
import { Glossary } from "./Glossary.tsx";
import { Medal } from "./Medal.tsx";
import styles from "./ResultDialog.module.css";

interface Props {
  readonly view: View;
  readonly ending: Ending;
  readonly onNewGame: () => void;
  readonly onClose: () => void;
  readonly children?: ReactNode;
  /** Too long to come before the words. */
  readonly appendix?: ReactNode;
}

export function ResultDialog({
  view,
  ending,
  onNewGame,
  onClose,
  children,
  appendix,
}: Props): ReactNode {
  const t = useText();
  // Against others, how one stands is the news, and comes before the words.
  const isSolo = use(NewBoard) !== undefined;
  const extras = children && <div className={styles.extras}>{children}</div>;
  return (
    <Dialog
      title={t(`ending.${ending}`)}
      className={styles.result}
      onDismiss={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t("result.seeBoard")}</Button>
          <Button primary onClick={onNewGame}>
            {isSolo ? t("newGame") : t("normalGame")}
          </Button>
        </>
      }
    >
      <Award view={view} />
      {!isSolo && extras}
      <Glossary label={t("result.words")} view={view} />
      {isSolo && extras}
      {appendix && <div className={styles.extras}>{appendix}</div>}
    </Dialog>
  );
}

function Award({ view }: { readonly view: View }): ReactNode {
  const t = useText();
  const { score, clock } = view;
  const next = TIERS.findLast(({ from }) => from > score);
  const gap = next && { count: next.from - score, tier: t(`tier.${next.tier}`) };
  return (
    <div className={styles.award}>
      <Medal score={score} />
      <div>
        <h3>{t(`tier.${tierOf(score)}`)}</h3>
        {gap && <p>{t("result.nextTier", gap)}</p>}
        <dl>
          <dt>{t("panel.time")}</dt>
          <dd>
            <Timer clock={clock} />
          </dd>
          <dt>{t("wrong.label")}</dt>
          <dd>{wrongTally(view, t)}</dd>
        </dl>
      </div>
    </div>
  );
}
