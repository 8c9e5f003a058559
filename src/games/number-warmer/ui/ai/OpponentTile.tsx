import type { ReactNode } from "react";
import type { Opponent } from "../../opponents.ts";
import { Tile } from "../setup/Tile.tsx";
import styles from "./AiSetup.module.css";
import { Robot } from "./Robot.tsx";
import { useText } from "./text.ts";
import type { Standing } from "./useRoster.ts";

interface Props {
  readonly opponent: Opponent;
  readonly standing: Standing;
  readonly rerouted: boolean;
  readonly checked: boolean;
  readonly onChoose: () => void;
}

export function OpponentTile({
  opponent,
  standing,
  rerouted,
  checked,
  onChoose,
}: Props): ReactNode {
  const t = useText();
  const ready = standing === "ready";
  return (
    <Tile
      name="opponent"
      className={styles.opponent}
      checked={checked}
      disabled={!ready && !checked}
      onChange={onChoose}
    >
      <Robot opponent={opponent} />
      <b>{t(`name.${opponent}`)}</b>{" "}
      <small>
        {t(ready ? `setup.about.${rerouted ? "rerouted" : opponent}` : `setup.${standing}`)}
      </small>
    </Tile>
  );
}
