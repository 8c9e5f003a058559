import clsx from "clsx";
import { type ReactNode, use } from "react";
import { IconButton } from "#web/controls/Button.tsx";
import { Icon } from "#web/controls/Icon.tsx";
import { NoticeSlot } from "#web/controls/Notice.tsx";
import type { View } from "../../rules/view.ts";
import { useText } from "../../text/text.ts";
import {
  accented,
  hintedSlot,
  inCapitals,
  inFull,
  type KnownWord,
  knownWords,
  wordLanguage,
} from "../known-words.ts";
import { showsGuide } from "../page/display-settings.ts";
import { InLesson, useDisplaySetting } from "../page/in-lesson.ts";
import type { Moves } from "../useMoves.ts";
import type { Guide } from "./guide.ts";
import { describeMove, nextStep, solvesOf } from "./move-text.ts";
import styles from "./Prompt.module.css";
import { QueuedMoves } from "./QueuedMoves.tsx";

interface Props {
  readonly view: View;
  readonly moves: Moves;
  /** Whether the guess in the box is being asked about. */
  readonly isAsking: boolean;
  /** A word that the player has asked to see again. */
  readonly lookedUp?: KnownWord;
  readonly guide?: Guide;
  /** Called when the button that was pressed is about to go, to move the focus elsewhere. */
  readonly onButtonGone: () => void;
}

/** Says what the last move did and what to do next, on screen and to screen readers. */
export function Prompt({ view, moves, isAsking, lookedUp, guide, onButtonGone }: Props): ReactNode {
  const t = useText();
  const [, setGuide] = useDisplaySetting(showsGuide);
  const { answer, queued, isWaiting } = moves;
  // A notice about the room replaces the last move's report, but not the answer to a later tap.
  const isAnswering = isAsking || isWaiting || lookedUp !== undefined;

  function closeGuide(): void {
    setGuide(false);
    onButtonGone();
  }

  function takeBack(): void {
    moves.takeBack();
    if (queued.length === 2) onButtonGone();
  }

  function message(): ReactNode {
    if (isAsking) return <Question />;
    if (isWaiting) return <QueuedMoves view={view} queued={queued} />;
    if (lookedUp || !answer.refusal)
      return <Report view={view} lookedUp={lookedUp} guide={guide} />;
    return (
      <p key={answer.count} className={styles.refusal}>
        <Icon name="warning" />
        <UntranslatedCapitals>{t.refusal(answer.refusal)}</UntranslatedCapitals>
      </p>
    );
  }

  return (
    <div
      className={clsx(
        styles.prompt,
        view.custom?.aimed ? styles.inCard : (guide || isAsking || isWaiting) && styles.lit,
        view.chosen && styles.overClue,
      )}
    >
      <NoticeSlot className={isAnswering ? "for-screen-readers" : styles.notices} />
      <div role="status">{message()}</div>
      {isWaiting && !isAsking && queued.length > 1 && (
        <IconButton icon="undo" label={t("queue.takeBack")} onClick={takeBack} />
      )}
      {guide && !view.rings && !isWaiting && !isAsking && (
        <IconButton icon="close" label={t("guide.skip")} onClick={closeGuide} />
      )}
    </div>
  );
}

/** It does not repeat the guess, which is still in the box and may be anything. */
function Question(): ReactNode {
  const t = useText();
  return (
    <p className={styles.report} data-result="question">
      <b>{t("guess.doubt")}</b> {t("guess.doubtAdvice")}
    </p>
  );
}

type ReportProps = Pick<Props, "view" | "lookedUp" | "guide">;

function Report({ view, lookedUp, guide }: ReportProps): ReactNode {
  const t = useText();
  const inLesson = use(InLesson);
  const headline = lookedUp
    ? t(`report.${lookedUp.kind}`, { ...lookedUp, text: inCapitals(lookedUp) })
    : (guide?.headline ?? describeMove(view, t, inLesson));
  const kind = solvesOf(view.latest).length > 0 ? "solved" : view.latest?.kind;
  return (
    <p key={headline} className={styles.report} data-result={lookedUp?.kind ?? kind}>
      <b>
        {view.custom && !lookedUp && <Verdict kind={kind} />}
        <UntranslatedCapitals>{headline}</UntranslatedCapitals>
      </b>{" "}
      <Detail view={view} lookedUp={lookedUp} guide={guide} />
    </p>
  );
}

function Verdict({ kind }: { readonly kind?: string }): ReactNode {
  if (kind !== "solved" && kind !== "wrong") return null;
  return <Icon name={kind === "solved" ? "check" : "close"} size="1em" strokeWidth={3.5} />;
}

/** What goes under the headline: a word's meaning, else the current hint, else what to do next. */
function Detail({ view, lookedUp, guide }: ReportProps): ReactNode {
  const t = useText();
  const lang = wordLanguage(view.variant);
  const next = guide?.advice ?? nextStep(view, t);
  const [solve] = solvesOf(view.latest);
  const known = lookedUp ?? knownWords(view.slots).find(({ word }) => word.text === solve?.text);
  // Where there are rings to choose, a hint's clue is shown as its ring's.
  const isAimed = view.custom?.aimed;
  const hinted = isAimed ? undefined : hintedSlot(view.slots);

  if (known?.meaning) {
    return (
      <>
        <span lang={lang} className={styles.meaning}>
          <dfn translate="no">{inFull(known)}</dfn> {known.meaning}
        </span>{" "}
        <span className={isAimed && !view.chosen ? styles.onward : "for-screen-readers"}>
          {next}
        </span>
      </>
    );
  }
  const spelling = known && (known.article ? inFull(known) : accented(known));
  return (
    <span className={hinted && styles.meaning}>
      {spelling && (
        <dfn translate="no" lang={lang}>
          {spelling}
        </dfn>
      )}{" "}
      {hinted ? <Clue {...hinted} lang={lang} /> : next}
    </span>
  );
}

interface ClueProps {
  readonly length: number;
  readonly clue?: string;
  readonly lang?: string;
}

/** A hidden word's meaning, as a crossword would give it. */
export function Clue({ length, clue, lang }: ClueProps): ReactNode {
  const t = useText();
  return (
    <>
      <small className={styles.length}>{t("hint.length", { length })}</small>{" "}
      <span lang={lang}>{clue}</span>
    </>
  );
}

/** The game writes its letters, words and cells in capitals: Q, ANCHOR, B3. */
const CAPITALS = /(\p{Lu}+\d*(?![\p{L}’]))/u;

/** A sentence whose letters, words and cells stay as they are when the browser translates it. */
function UntranslatedCapitals({ children }: { readonly children: string }): ReactNode {
  const parts = children.split(CAPITALS).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: a part has nothing but its position
      <span key={index} translate="no">
        {part}
      </span>
    ),
  );
  return <span>{parts}</span>;
}
