import type { ReactNode } from "react";
import { Icon } from "#web/controls/Icon.tsx";
import { COLOURS, HAND_SIZE, HIGHEST } from "../../rules/cards.ts";
import { cardsNeeded, flawIn, type Need, type Phase } from "../../rules/phases.ts";
import { useText } from "../../text/text.ts";
import { phaseLook, phaseNeeds } from "../cards/names.ts";
import { type Tile, Tiles } from "../cards/Tiles.tsx";
import { type Difficulty, GRADES, gradeOf, useDifficulty } from "./difficulty.ts";
import styles from "./PhaseList.module.css";
import sheet from "./sheet.module.css";

const COPIES_OF_A_NUMBER = 8;

const BARS = Array.from({ length: GRADES }, (_, bar) => bar + 1);

export function PhaseList({ phases }: { readonly phases: readonly Phase[] }): ReactNode {
  return (
    <ol className={sheet.phases}>
      {phases.map((phase, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a list may have the same phase twice
        <li key={index}>
          <PhaseCard phase={phase} number={index + 1} />
        </li>
      ))}
    </ol>
  );
}

interface CardProps {
  readonly phase: Phase;
  /** Its place in the list, from 1. */
  readonly number: number;
}

/** A phase in words and in cards, with how hard it is, or else why it is impossible. */
export function PhaseCard({ phase, number }: CardProps): ReactNode {
  const t = useText();
  const flaw = flawIn(phase);
  return (
    <span className={styles.card}>
      <span className={styles.icon}>
        {flaw ? <Icon name="warning" /> : <img src={phaseLook(t, phase).art} alt="" />}
      </span>
      <b>
        {t("phases.phase", { number, needs: phaseNeeds(t, phase) || t("phases.editor.blank") })}
      </b>{" "}
      <PhasePicture phase={phase} />
      {flaw ? (
        <span className={styles.flaw}>{t(`phases.flaw.${flaw.code}`, flaw)}</span>
      ) : (
        <DifficultyMeter phase={phase} />
      )}
    </span>
  );
}

/** Cards that would make a phase. It is only a picture: the words beside it say the same. */
function PhasePicture({ phase }: { readonly phase: Phase }): ReactNode {
  return (
    <span className={styles.picture}>
      {phase.map((need, group) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a phase may need the same group twice
        <Tiles key={group} tiles={exampleOf(need, group)} />
      ))}
    </span>
  );
}

/** Each group of a phase gets different cards. A run past 12 ends in an empty slot. */
function exampleOf({ kind, size }: Need, group: number): Tile[] {
  return Array.from({ length: size }, (_, i) => {
    const id = `example-${i}`;
    if (kind === "set" && i >= COPIES_OF_A_NUMBER) return { card: { id, kind: "wild" } };
    const number = {
      set: 1 + ((7 + group * 7) % HIGHEST),
      run: Math.max(1, Math.min(2 + group, HIGHEST + 1 - size)) + i,
      colour: 1 + ((group + i * 5) % HIGHEST),
    }[kind];
    const colour = COLOURS[(group + (kind === "colour" ? 1 : i)) % COLOURS.length] ?? COLOURS[0];
    return number > HIGHEST ? {} : { card: { id, kind: "number", colour, number } };
  });
}

/** How hard a phase is: in bars, in a word, and as the odds of being dealt it. */
function DifficultyMeter({ phase }: { readonly phase: Phase }): ReactNode {
  const t = useText();
  const difficulty = useDifficulty(phase);
  const grade = difficulty ? gradeOf(difficulty) : 0;

  function odds({ dealt }: Difficulty): string {
    if (cardsNeeded(phase) > HAND_SIZE) return t("phases.difficulty.never");
    if (dealt < 0.01) return t("phases.difficulty.rarely");
    if (dealt > 0.99) return t("phases.difficulty.always");
    return t("phases.difficulty.often", { percent: Math.round(dealt * 100) });
  }

  return (
    <span className={styles.meter} data-grade={grade}>
      <span aria-hidden="true" className={styles.bars}>
        {BARS.map((bar) => (
          <i key={bar} data-on={bar <= grade} style={{ "--bar": bar }} />
        ))}
      </span>
      {difficulty && <b>{t(`phases.difficulty.grade.${grade}`)}</b>}{" "}
      <small>{difficulty?.settled ? odds(difficulty) : t("phases.difficulty.pending")}</small>
    </span>
  );
}
