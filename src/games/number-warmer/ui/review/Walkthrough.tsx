import { type PointerEvent, type ReactNode, type Ref, useEffect, useRef, useState } from "react";
import type { Seat } from "#engine/game.ts";
import { Announcement } from "#web/controls/Announcement.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { focusIfLost } from "#web/frame/focus.ts";
import type { Story } from "../../review/story.ts";
import type { FinishedView } from "../../rules/game.ts";
import type { Guess } from "../../rules/guess.ts";
import { type Text, useText } from "../../text/text.ts";
import { named } from "../room/players.ts";
import { Thermometer } from "../Thermometer.tsx";
import { VerdictBadge } from "../Verdict.tsx";
import { SeatMark } from "./Counters.tsx";
import { TurnPicker } from "./TurnPicker.tsx";
import styles from "./Walkthrough.module.css";

/** Who played the game. Sparky may have played some or all of a model's turns. */
export interface Credits {
  /** By seat. */
  readonly names: readonly string[];
  /** By turn. */
  readonly guessers: readonly string[];
  /** The seats for which Sparky guessed. */
  readonly helped?: readonly Seat[];
  /** Says how many turns Sparky played for a model, if it played any. */
  readonly note?: string;
}

export interface ReviewProps {
  readonly ending: FinishedView;
  readonly credits: Credits;
  readonly seat: Seat;
  readonly onClose: () => void;
  /** Shown at the end of the overview. */
  readonly children: ReactNode;
}

interface Props extends ReviewProps {
  readonly story: Story;
  /** Whether each guess gave a chance away. */
  readonly slips?: readonly boolean[];
  /** It gives each guess an equal column. */
  readonly chart: ReactNode;
  readonly overview: (show: (page: number) => void) => ReactNode;
  readonly turn: (index: number) => ReactNode;
}

/** Page 0 is the overview, and each turn has the page of its number. */
export function Walkthrough(props: Props): ReactNode {
  const { ending, credits, slips = [], chart, overview, turn, onClose, children } = props;
  const { guesses } = ending;
  const { guessers, note } = credits;
  const t = useText();
  const [page, setPage] = useState(0);
  const slider = useRef<HTMLInputElement>(null);
  const opening = useRef<HTMLParagraphElement>(null);
  const guess = guesses[page - 1];
  const show = (wanted: number): void => setPage(Math.max(0, Math.min(guesses.length, wanted)));

  // biome-ignore lint/correctness/useExhaustiveDependencies: each page is read from its top
  useEffect(() => {
    (opening.current ?? slider.current)?.scrollIntoView({ block: "nearest" });
    // Whatever had the focus may have gone with the last page.
    focusIfLost(slider.current);
  }, [page]);

  /** Names a page for a screen reader. */
  function turnName(turn: number): string {
    const guess = guesses[turn - 1];
    if (!guess) return t("review.steps.overview");
    return t(slips[turn - 1] ? "review.steps.slip" : "review.steps.turn", {
      turn,
      ...named(guessers[turn - 1], t),
      number: guess.number,
      verdict: t(`verdict.${guess.verdict}`),
    });
  }

  return (
    <Dialog
      title={t("review.title")}
      onDismiss={onClose}
      className={styles.sheet}
      actions={<TurnPicker {...{ guesses, slips, page, turnName }} onPick={show} />}
    >
      {!guess && (
        <div className={styles.story}>
          <Thermometer warmth={props.story.kind.startsWith("won") ? 0.9 : 0.3} />
          <p ref={opening}>{tell(props, t)}</p>
        </div>
      )}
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
              {t("review.steps.heading", { ...named(guessers[page - 1], t), number: guess.number })}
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
          {children}
        </div>
      )}
    </Dialog>
  );
}

/** The sentence that the review opens with. */
function tell({ story, ending, credits, seat }: Props, t: Text): string {
  const { kind, turn, better, oneIn } = story;
  // The other sentences say "you" of guesses that Sparky may have made.
  if (kind !== "drawn" && credits.helped?.includes(seat)) {
    return t(kind.startsWith("won") ? "review.story.won.helped" : "review.story.lost.helped");
  }
  const { number } = ending.guesses[turn] as Guess;
  return t(`review.story.${kind}`, { name: credits.guessers[turn], number, better, oneIn });
}

interface ScrubberProps {
  readonly turns: number;
  readonly page: number;
  readonly pageName: string;
  readonly tall: boolean;
  readonly onPick: (page: number) => void;
  /** The invisible slider that a keyboard or a screen reader uses in place of the chart. */
  readonly ref: Ref<HTMLInputElement>;
  /** A chart that gives each turn an equal column. */
  readonly children: ReactNode;
}

/** Frames a chart, and picks the turn under a tap or a drag. */
function Scrubber({
  turns,
  page,
  pageName,
  tall,
  onPick,
  ref,
  children,
}: ScrubberProps): ReactNode {
  const t = useText();

  function point({ currentTarget, clientX }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick(Math.ceil(((clientX - left) / width) * turns));
  }

  return (
    <div
      data-tall={tall}
      className={styles.scrubber}
      style={{ "--turns": turns, "--page": page }}
      onPointerUp={point}
      onPointerMove={(event) => event.buttons > 0 && point(event)}
    >
      {children}
      {page > 0 && <i className={styles.cursor} />}
      <input
        ref={ref}
        type="range"
        aria-label={t("review.steps.slider")}
        aria-valuetext={pageName}
        max={turns}
        value={page}
        onChange={({ target }) => onPick(target.valueAsNumber)}
      />
    </div>
  );
}
