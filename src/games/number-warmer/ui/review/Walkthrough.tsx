import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Seat } from "#engine/game.ts";
import { Announcement } from "#web/controls/Announcement.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { catchFocus } from "#web/frame/focus.ts";
import type { FinishedView } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { VerdictBadge } from "../play/VerdictBadge.tsx";
import { Scrubber } from "./Scrubber.tsx";
import { SeatMark } from "./SeatMark.tsx";
import { TurnPicker } from "./TurnPicker.tsx";
import { useStepKeys } from "./useStepKeys.ts";
import { useTurnName } from "./useTurnName.ts";
import styles from "./Walkthrough.module.css";

/** Who played the game. Sparky may have played some or all of a model's turns. */
export interface Credits {
  /** By seat. */
  readonly names: readonly string[];
  /** By turn. */
  readonly guessers: readonly string[];
  /** Says how many turns Sparky played for a model, if it played any. */
  readonly note?: string;
}

export interface GameProps {
  readonly ending: FinishedView;
  readonly credits: Credits;
  readonly seat: Seat;
  readonly onClose: () => void;
  /** Ends the overview. */
  readonly children: ReactNode;
}

interface Props extends Omit<GameProps, "seat" | "children"> {
  /** Whether each guess gave a chance away. */
  readonly slips?: readonly boolean[];
  /** It gives each guess an equal column. */
  readonly chart: ReactNode;
  readonly overview: (show: (page: number) => void) => ReactNode;
  readonly turn: (index: number) => ReactNode;
}

/** Page 0 is the overview, and each turn has the page of its number. */
export function Walkthrough(props: Props): ReactNode {
  const { ending, credits, slips = [], chart, overview, turn, onClose } = props;
  const { guesses } = ending;
  const { guessers, note } = credits;
  const t = useText();
  const turnName = useTurnName(guesses, guessers, slips);
  const [page, setPage] = useState(0);
  const slider = useRef<HTMLInputElement>(null);
  const guess = guesses[page - 1];
  const show = (wanted: number): void => setPage(Math.max(0, Math.min(guesses.length, wanted)));
  useStepKeys((stride) => show(page + stride));

  // biome-ignore lint/correctness/useExhaustiveDependencies: each page is read from its top
  useEffect(() => {
    slider.current?.scrollIntoView({ block: "nearest" });
    // Whatever had the focus may have gone with the last page.
    catchFocus(slider.current);
  }, [page]);

  return (
    <Dialog
      title={t("review.title")}
      onDismiss={onClose}
      className={styles.sheet}
      actions={<TurnPicker {...{ guesses, slips, page, turnName }} onPick={show} />}
    >
      <Scrubber
        ref={slider}
        turns={guesses.length}
        page={page}
        pageName={turnName(page)}
        tall={!guess && !ending.tricky}
        onPick={show}
      >
        {chart}
      </Scrubber>
      <Announcement>{turnName(page)}</Announcement>
      {guess ? (
        <section className={styles.page}>
          <header>
            <h3>
              <SeatMark seat={guess.seat} />{" "}
              {t("review.steps.heading", { name: guessers[page - 1], number: guess.number })}
            </h3>
            <VerdictBadge verdict={guess.verdict} />
            <small>{t("review.steps.count", { turn: page, count: guesses.length })}</small>
          </header>
          {turn(page - 1)}
        </section>
      ) : (
        <div className={styles.page}>
          {note && <p>{note}</p>}
          {overview(show)}
        </div>
      )}
    </Dialog>
  );
}
