import { type ReactNode, useEffect } from "react";
import type { Outcome, Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { throwConfetti } from "#web/confetti.ts";
import { Button } from "#web/controls/Button.tsx";
import type { View } from "../../rules/game.ts";
import { useText } from "../text.ts";
import styles from "./Celebration.module.css";
import { nameAt } from "./players.ts";

interface Props {
  readonly snapshot: Snapshot;
  readonly view: View;
  readonly outcome: Outcome;
  readonly seat: Seat;
  readonly onDone: () => void;
}

export function Celebration({ snapshot, view, outcome, seat, onDone }: Props): ReactNode {
  const t = useText();
  const [winner] = outcome.winners;
  const path = view.revealed?.path ?? [];

  useEffect(() => {
    if (winner === seat) throwConfetti(["#ff5436", "#ffc93c", "#7fe0c9", "#55aaff"]);
  }, [winner, seat]);

  function headline(): string {
    if (winner === undefined) return t("end.draw");
    return winner === seat ? t("end.you") : t("end.other", { name: nameAt(snapshot, winner) });
  }

  return (
    <>
      <h2>{headline()}</h2>
      <p className={styles.sun}>{path.at(-1)}</p>
      {winner !== undefined && <p>{t("end.guesses", { count: view.guesses.length })}</p>}
      {view.tricky && <p className={styles.path}>{t("end.path", { path: path.join(", ") })}</p>}
      <Button onClick={onDone}>{t("end.history")}</Button>
    </>
  );
}
