import clsx from "clsx";
import { type ReactNode, use, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { CopyOffer } from "#web/copy/CopyOffer.tsx";
import { hasReview } from "../../review/reviewable.ts";
import { tierOf, tiersFor } from "../../rules/score.ts";
import type { Ending } from "../../rules/state.ts";
import { letterCount, type View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import { Timer } from "../clock.tsx";
import { describeEnding, wrongTally } from "../controls/move-text.ts";
import { useIsSolo } from "../new-board/useNewBoard.ts";
import { InLesson } from "../page/in-lesson.ts";
import type { JournalLoader } from "../review/analysis.ts";
import { ReviewDialog } from "../review/lazy.ts";
import { ParLine } from "../review/ParLine.tsx";
import styles from "./GameOver.module.css";
import { WordMeanings } from "./WordMeanings.tsx";

export interface FinishedGame {
  /** The table's ID. */
  readonly table: string;
  readonly view: View;
  readonly ending: Ending;
  readonly journal?: JournalLoader;
  /** Extra content for the dialog. */
  readonly children?: ReactNode;
  /** Content that is too long to come before the words. */
  readonly appendix?: ReactNode;
}

interface Props extends FinishedGame {
  /** How many results the record had before this one. */
  readonly recorded: number;
  /** The button that starts the next game. */
  readonly newGame: ReactNode;
  readonly onClose: () => void;
}

/** The game-over dialog. */
export function GameOver(props: Props): ReactNode {
  const { table, view, ending, journal, children, appendix, recorded, newGame, onClose } = props;
  const t = useText();
  const isSolo = useIsSolo();
  const inLesson = use(InLesson);
  const [isReviewing, setIsReviewing] = useState(false);
  const reviewed = journal && hasReview(view) && { table, journal };

  const words = <WordMeanings label={t("result.words")} view={view} />;
  // In a contest the extras give the player's rank, which matters more than the words.
  const [first, second] = isSolo ? [words, children] : [!inLesson && children, words];
  return (
    <>
      <Dialog
        title={describeEnding(view, ending, t, inLesson)}
        className={styles.result}
        onDismiss={onClose}
        actions={
          <>
            <Button onClick={onClose}>{t("result.seeBoard")}</Button>
            {newGame}
          </>
        }
      >
        <div className={styles.summary}>
          <Award view={view} />
          {reviewed && <ParLine reviewed={reviewed} onReview={() => setIsReviewing(true)} />}
          {inLesson && <div className={styles.soFar}>{children}</div>}
        </div>
        {!inLesson && <CopyOffer after="game" table={table} recorded={recorded} />}
        <div className={styles.halves}>
          <div>{first}</div>
          <div>
            {second}
            {appendix}
          </div>
        </div>
      </Dialog>
      {reviewed && isReviewing && (
        <ReviewDialog reviewed={reviewed} onClose={() => setIsReviewing(false)} />
      )}
    </>
  );
}

function Award({ view }: { readonly view: View }): ReactNode {
  const t = useText();
  const { score, clock } = view;
  const letters = letterCount(view);
  const next = tiersFor(letters).findLast(({ from }) => from > score);
  // On a very small board, two tiers can start at one score.
  const gap = next && { count: next.from - score, tier: t(`tier.${tierOf(next.from, letters)}`) };
  return (
    <div className={styles.award}>
      <Medal score={score} letters={letters} />
      <div>
        <h3>{t(`tier.${tierOf(score, letters)}`)}</h3>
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
function Medal({
  score,
  letters,
}: {
  readonly score: number;
  readonly letters: number;
}): ReactNode {
  const t = useText();
  return (
    <div className={clsx(styles.medal, styles[tierOf(score, letters)])}>
      <div className={styles.porthole}>
        <b>{score}</b> {t("result.points", { count: score })}
      </div>
      <div className={styles.stars}>
        {tiersFor(letters)
          .toReversed()
          .map(({ tier, from }) => (
            <svg key={tier} aria-hidden="true" viewBox="0 0 24 24" data-earned={score >= from}>
              <path d="m12 2.5 2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z" />
            </svg>
          ))}
      </div>
    </div>
  );
}
