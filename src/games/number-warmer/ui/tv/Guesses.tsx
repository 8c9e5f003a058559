import type { ReactNode } from "react";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { Icon } from "#web/controls/Icon.tsx";
import type { View } from "../../rules/game.ts";
import { type Guess, HIGHEST, LOWEST } from "../../rules/guess.ts";
import { useText } from "../../text/text.ts";
import { Face, Robot } from "../room/Player.tsx";
import { nameAt, standInTurns } from "../room/players.ts";
import { MARKS } from "../Verdict.tsx";
import styles from "./Guesses.module.css";

/** As many as fit across a TV. */
const MOST_SHOWN = 7;

interface LatestProps {
  readonly view: View;
  /** Whether it was made while this screen was watching, and so flies in from its player. */
  readonly isNew: boolean;
}

/** The last guess as a giant medal, with its verdict across it. The headline says it in words. */
export function LatestGuess({ view, isNew }: LatestProps): ReactNode {
  const t = useText();
  // In a draw nobody found the number, so it is shown in place of the last wrong guess.
  const last = view.guesses.at(-1);
  const guess = view.revealed && last?.verdict !== "CORRECT" ? undefined : last;
  const mark = guess && guess.verdict !== "FIRST GUESS" && MARKS[guess.verdict];
  return (
    <div
      aria-hidden="true"
      data-seat={guess?.seat}
      data-verdict={guess?.verdict}
      data-new={isNew}
      className={styles.latest}
    >
      <div className={styles.rays} />
      <div className={styles.medal}>{guess?.number ?? view.revealed?.path.at(-1) ?? "?"}</div>
      <div className={styles.ribbon}>
        {mark && <Icon path={mark} size="1em" strokeWidth={3} />}
        {guess ? t(`verdict.${guess.verdict}`) : `${LOWEST} – ${HIGHEST}`}
      </div>
    </div>
  );
}

interface RecentProps {
  readonly snapshot: Snapshot;
  readonly guesses: readonly Guess[];
}

/** The latest guesses, oldest first, with an empty place for each that is still to come. */
export function RecentGuesses({ snapshot, guesses }: RecentProps): ReactNode {
  const t = useText();
  const bySparky = standInTurns(snapshot);
  const skipped = Math.max(0, guesses.length - MOST_SHOWN);
  const turns = Array.from({ length: MOST_SHOWN }, (_, i) => skipped + i + 1);
  return (
    <ol aria-label={t("history.title")} start={skipped + 1} className={styles.recent}>
      {turns.map((turn) => {
        const guess = guesses[turn - 1];
        if (!guess) return <li key={turn} aria-hidden="true" data-turn={turn} />;
        const name = nameAt(snapshot, guess.seat);
        const stoodIn = bySparky.has(turn);
        return (
          <li key={turn} data-seat={guess.seat} data-verdict={guess.verdict}>
            <span className="for-screen-readers">
              {stoodIn ? t("history.stoodIn", { name }) : name}{" "}
            </span>
            <b>
              {stoodIn ? <Robot /> : <Face snapshot={snapshot} seat={guess.seat} />}
              {guess.number}
            </b>{" "}
            <small>{t(`verdict.${guess.verdict}`)}</small>
          </li>
        );
      })}
    </ol>
  );
}
