import clsx from "clsx";
import { type ReactNode, use, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { parseSeedQuery } from "../../boards/seed-query.ts";
import { TIERS, tierOf } from "../../rules/score.ts";
import type { Ending } from "../../rules/state.ts";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { LINK_KEY } from "../../words/own/link.ts";
import { Timer } from "../clock.tsx";
import { NewBoard } from "../new-board/useNewBoard.ts";
import styles from "./GameOver.module.css";
import { wrongTally } from "./ScorePanel.tsx";
import { Glossary } from "./WordMeanings.tsx";

interface Props {
  readonly view: View;
  readonly ending: Ending;
  readonly onNewGame: () => void;
  /** More for the result dialog. */
  readonly children?: ReactNode;
  readonly appendix?: ReactNode;
}

/** Takes the guess box's place, with the result open over it until the player looks behind. */
export function GameOver({ view, ending, onNewGame, children, appendix }: Props): ReactNode {
  const t = useText();
  const isSolo = use(NewBoard) !== undefined;
  const [showsResult, setShowsResult] = useState(() => !linkIsWaiting());
  if (showsResult) {
    const close = (): void => setShowsResult(false);
    return (
      <ResultDialog
        view={view}
        ending={ending}
        appendix={appendix}
        onNewGame={onNewGame}
        onClose={close}
      >
        {children}
      </ResultDialog>
    );
  }
  return (
    <div className={styles.actions}>
      <Button autoFocus onClick={() => setShowsResult(true)}>
        {t("results")}
      </Button>
      <Button primary onClick={onNewGame}>
        {t(isSolo ? "newGame" : "normalGame")}
      </Button>
    </div>
  );
}

/** The result of an earlier game must not cover what a link has brought. */
function linkIsWaiting(): boolean {
  return location.hash.startsWith(LINK_KEY) || parseSeedQuery(location.search) !== undefined;
}

interface ResultProps {
  readonly view: View;
  readonly ending: Ending;
  readonly onNewGame: () => void;
  readonly onClose: () => void;
  readonly children?: ReactNode;
  /** Too long to come before the words. */
  readonly appendix?: ReactNode;
}

function ResultDialog({
  view,
  ending,
  onNewGame,
  onClose,
  children,
  appendix,
}: ResultProps): ReactNode {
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

/** The score in a porthole, with a star for each tier reached. */
function Medal({ score }: { readonly score: number }): ReactNode {
  const t = useText();
  return (
    <div className={clsx(styles.medal, styles[tierOf(score)])}>
      <div className={styles.porthole}>
        <b>{score}</b> {t("result.points", { count: score })}
      </div>
      <div className={styles.stars}>
        {TIERS.toReversed().map(({ tier, from }) => (
          <svg key={tier} aria-hidden="true" viewBox="0 0 24 24" data-earned={score >= from}>
            <path d="m12 2.5 2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z" />
          </svg>
        ))}
      </div>
    </div>
  );
}
