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

/** Play goes clockwise. A third of the players sit at each side, and the rest face the viewer. */
function edgeOf(index: number, count: number): Edge {
  const aSide = Math.floor(count / 3);
  if (index < aSide) return "left";
  if (index >= count - aSide) return "right";
  if (count === 5 && index !== 2) return index < 2 ? "far-left" : "far-right";
  return "far";
}
