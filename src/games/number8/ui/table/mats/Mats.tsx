import clsx from "clsx";
import type { ReactNode } from "react";
import { useText } from "../../../text/text.ts";
import type { SeatedPlayer } from "../../players.ts";
import styles from "./Mats.module.css";
import { type Edge, PlayerMat } from "./PlayerMat.tsx";

interface Props {
  /** In the order of play, starting on the viewer's left. */
  readonly players: readonly SeatedPlayer[];
  readonly className?: string;
}

/** The other players: the rows of a board on a phone, and seated round the table where it fits. */
export function Mats({ players, className }: Props): ReactNode {
  const t = useText();
  return (
    <ul aria-label={t("table.players")} className={clsx(styles.mats, className)}>
      {players.map((player, index) => (
        <PlayerMat key={player.seat} player={player} edge={edgeOf(index, players.length)} />
      ))}
    </ul>
  );
}

/** Play goes clockwise. Two face the viewer, a third fills the sides, and a fifth the corners. */
function edgeOf(index: number, count: number): Edge {
  if (count >= 3 && index === 0) return "left";
  if (count >= 3 && index === count - 1) return "right";
  if (count >= 5 && index === 1) return "far-left";
  if (count >= 5 && index === count - 2) return "far-right";
  return "far";
}
