import clsx from "clsx";
import type { ReactNode } from "react";
import type { Outcome, Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import type { View } from "../../rules/game.ts";
import { useText } from "../../text/text.ts";
import { TrickyPath } from "../charts/TrickyPath.tsx";
import { Lead } from "../record/Lead.tsx";
import { rivalIn } from "../record/record-keeping.ts";
import { Face, Robot } from "../room/Player.tsx";
import { guessersOf, howWon, nameAt, otherSeat, standInTurns } from "../room/players.ts";
import styles from "./Celebration.module.css";

/** A miss by no more than this is worth telling. */
const CLOSE = 5;

interface Props {
  readonly snapshot: Snapshot;
  readonly view: View;
  readonly outcome: Outcome;
  readonly seat: Seat;
}

/** The mystery number and its finder, with a kind word for whoever lost. */
export function Celebration({ snapshot, view, outcome, seat }: Props): ReactNode {
  const t = useText();
  const [winner] = outcome.winners;
  const how = howWon(snapshot);

  function headline(): string {
    if (winner === undefined) return t("end.draw");
    if (winner === seat) return t("end.you");
    return t(`end.${how}`, { name: nameAt(snapshot, winner) });
  }

  function comment(): string {
    if (winner === undefined) return t("end.dodged", { count: view.guesses.length });
    if (winner === seat) return t("end.guesses", { count: view.guesses.length });
    const miss = nearestMiss(view, seat);
    if (!miss) return t("end.lucky");
    if (miss.by > CLOSE) return t("end.goodGame");
    // A tricky number may since have moved, even onto the very number that missed it.
    return t(view.tricky ? "end.closeTricky" : "end.close", { ...miss });
  }

  return (
    <div className={clsx(styles.celebration, view.tricky && styles.withPath)}>
      <div className={clsx(styles.prize, winner === seat && styles.won)}>
        <p className={styles.sun}>{view.revealed?.path.at(-1)}</p>
        {winner !== undefined && (
          <span className={styles.finder}>
            {how === "stoodIn" ? <Robot /> : <Face snapshot={snapshot} seat={winner} />}
            <svg aria-hidden="true" viewBox="0 0 32 22" className={styles.crown}>
              <path d="M5 20 2 5l8 6 6-9 6 9 8-6-3 15z" />
            </svg>
          </span>
        )}
      </div>
      <div className={styles.words}>
        <h2>{headline()}</h2>
        <p>{comment()}</p>
      </div>
      <div className={styles.record}>
        {standInTurns(snapshot).size > 0 ? (
          <small>{t("record.apart")}</small>
        ) : (
          <Lead rival={rivalIn(snapshot.places[otherSeat(seat)])} />
        )}
      </div>
      {view.tricky && (
        <div className={styles.path}>
          <TrickyPath inOneRow view={view} guessers={guessersOf(snapshot, view.guesses, t)} />
        </div>
      )}
    </div>
  );
}

interface Miss {
  readonly number: number;
  /** Where the mystery number stood at that guess. */
  readonly mystery: number;
  readonly by: number;
}

/** A seat's best guess in a finished game, measured against where the number stood at the time. */
function nearestMiss({ guesses, revealed }: View, seat: Seat): Miss | undefined {
  const misses = guesses.flatMap((guess, index) => {
    const mystery = revealed?.path[index];
    if (guess.seat !== seat || mystery === undefined) return [];
    return [{ number: guess.number, mystery, by: Math.abs(guess.number - mystery) }];
  });
  return misses.toSorted((one, other) => one.by - other.by)[0];
}
