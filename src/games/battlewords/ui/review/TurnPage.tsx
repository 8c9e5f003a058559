import type { ReactNode } from "react";
import { replay } from "#engine/journal.ts";
import type { GuessStep, LetterStep } from "../../review/facts.ts";
import { oddsOf } from "../../review/odds.ts";
import { NOTABLE_LUCK, type Turn } from "../../review/story.ts";
import { type Cell, cellsOf, lastCellOf, type PlacedWord } from "../../rules/board.ts";
import { game } from "../../rules/game.ts";
import { isShowing, type State } from "../../rules/state.ts";
import { view } from "../../rules/view.ts";
import { cellName } from "../board/cells.ts";
import type { GameJournal } from "./analysis.ts";
import { BoardPicture } from "./BoardPicture.tsx";
import styles from "./TurnPage.module.css";
import { type ReviewText, useReviewText } from "./text/text.ts";
import { Word } from "./Word.tsx";

interface Props {
  readonly journal: GameJournal;
  readonly turn: Turn;
  /** Its number, out of `count`. */
  readonly number: number;
  readonly count: number;
}

/** One move on the board as it then stood, and what the review makes of it. */
export function TurnPage({ journal, turn, number, count }: Props): ReactNode {
  const t = useReviewText();
  const { sequence, step, water } = turn;
  const after = stateAfter(journal, sequence);
  const position = view(after);
  const word = after.words.find(({ text }) => "word" in step && text === step.word);
  // A right guess uncovers its word, which would hide what the player had to go on.
  const seen = step.kind === "guess" ? stateAfter(journal, sequence - 1) : after;
  const tiles = word && (
    <Word text={word.text} showing={cellsOf(word).map((cell) => isShowing(seen, cell))} />
  );

  return (
    <div className={styles.turn}>
      <BoardPicture
        view={position}
        label={t("turn.board", { number })}
        move={cellsToMark(step, word)}
        water={water}
      />
      <div className={styles.card}>
        <p className={styles.count}>
          <span>{t("turn.count", { number, count })}</span>{" "}
          {water.length > 0 && <span>{t("turn.water", { count: water.length })}</span>}{" "}
          <span>{t("turn.score", { score: position.score })}</span>
        </p>
        <header>
          <h3>
            {nameOf(step, t)} {step.kind === "guess" && !step.isRight && <Word text={step.text} />}
          </h3>
          {(step.kind !== "guess" || step.isRight) && tiles}
        </header>
        {step.kind === "letter" && <LetterFacts step={step} />}
        {step.kind === "guess" && <GuessFacts step={step} hidden={!step.isRight && tiles} />}
        {(step.kind === "clue" || step.kind === "gave-up") && (
          <p className={styles.note}>{t(`${step.kind}.note`)}</p>
        )}
      </div>
    </div>
  );
}

/** A few words that say what a move was. They leave out any word of the list's language. */
export function nameOf(step: Turn["step"], t: ReviewText): string {
  if (step.kind === "letter") {
    return t("letter.name", { letter: step.letter, place: cellName(step.cell) });
  }
  if (step.kind !== "guess") return t(`${step.kind}.name`);
  return step.isRight ? t("guess.rightName", { points: step.points }) : t("guess.wrongName");
}

function stateAfter([opening, ...moves]: GameJournal, sequence: number): State {
  const replayed = replay(game, [opening, ...moves.slice(0, sequence)]);
  if (!replayed.ok) throw new Error("A game that was reviewed could not be replayed");
  return replayed.value;
}

function cellsToMark(step: Turn["step"], word?: PlacedWord): [Cell, Cell] | undefined {
  if (step.kind === "letter") return [step.cell, step.cell];
  return word && [word, lastCellOf(word)];
}

function LetterFacts({ step }: { readonly step: LetterStep }): ReactNode {
  const t = useReviewText();
  const { fitted, examples } = step;
  const most = Math.max(fitted.before, fitted.after);
  const note = noteOn(step);
  return (
    <>
      <p className={styles.note} data-tone={toneOfLetter(note)}>
        {t(`letter.${note}`)}
      </p>
      <dl className={styles.fitted}>
        <dt>{t("letter.before")}</dt>
        <dd style={{ "--share": fitted.before / most }}>{fitted.before}</dd>
        <dt>{t("letter.after")}</dt>
        <dd style={{ "--share": fitted.after / most }}>{fitted.after}</dd>
      </dl>
      <ul aria-label={t("letter.examples")} className={styles.examples}>
        {examples.map((text) => (
          <li key={text}>
            <Word text={text} />
          </li>
        ))}
        {fitted.after > examples.length && (
          <li>{t("letter.more", { count: fitted.after - examples.length })}</li>
        )}
      </ul>
    </>
  );
}

type LetterNote =
  | NonNullable<LetterStep["needless"]>
  | ("hint" | "completed" | "earned" | "settled" | "lucky" | "unlucky" | "narrowed" | "same");

function noteOn({ isHint, needless, solved, word, fitted, luck }: LetterStep): LetterNote {
  if (isHint) return "hint";
  if (needless) return needless;
  if (solved.includes(word)) return "completed";
  if (fitted.after >= fitted.before) return fitted.after === 1 ? "earned" : "same";
  if (fitted.after === 1) return "settled";
  if (Math.abs(luck) < NOTABLE_LUCK) return "narrowed";
  return luck > 0 ? "lucky" : "unlucky";
}

function toneOfLetter(note: LetterNote): "good" | "caution" | undefined {
  if (note === "lucky" || note === "settled") return "good";
  return note.endsWith("certain") || note === "told-nothing" ? "caution" : undefined;
}

interface GuessProps {
  readonly step: GuessStep;
  /** The word that a wrong guess was aimed at, if that can be told. */
  readonly hidden: ReactNode;
}

function GuessFacts({ step, hidden }: GuessProps): ReactNode {
  const t = useReviewText();
  const { verdict, isRight, chance, fitted, likelier } = step;
  const hasChance = verdict !== "no-fit" && verdict !== "not-on-list" && verdict !== "clued";
  const isPoor = verdict === "no-fit" || verdict === "long-shot";
  return (
    <>
      <p className={styles.note} data-tone={isRight ? "good" : isPoor ? "caution" : undefined}>
        {t(hasChance ? `guess.${isRight ? "right" : "wrong"}.${verdict}` : `guess.${verdict}`)}{" "}
        {verdict === "long-shot" && !isRight && !likelier && t("guess.tooSoon")}
      </p>
      <dl className={styles.facts}>
        {hasChance && (
          <Fact name={t("guess.chance")}>
            <Chance chance={chance} />
          </Fact>
        )}
        {fitted !== undefined && <Fact name={t("guess.fitted")}>{fitted}</Fact>}
        {likelier && (
          <Fact name={t("guess.likelier")}>
            <Word text={likelier.text} /> {inWords(likelier.chance, t)}
          </Fact>
        )}
        {hidden && <Fact name={t("guess.hidden")}>{hidden}</Fact>}
      </dl>
    </>
  );
}

function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** More than this would not be counted at a glance. */
const MOST_DOTS = 10;

/** A chance in words, and as a dot for each try with the wins filled in. */
function Chance({ chance }: { readonly chance: number }): ReactNode {
  const t = useReviewText();
  const odds = oddsOf(chance);
  return (
    <>
      {odds.kind === "about" && odds.tries <= MOST_DOTS && (
        <span className={styles.dots}>
          {Array.from({ length: odds.tries }, (_, dot) => dot).map((dot) => (
            <i key={dot} data-wins={dot < odds.wins} />
          ))}
        </span>
      )}
      <b>{inWords(chance, t)}</b>
    </>
  );
}

function inWords(chance: number, t: ReviewText): string {
  const odds = oddsOf(chance);
  return odds.kind === "about" ? t("odds.about", odds) : t(`odds.${odds.kind}`);
}
