import type { ReactNode } from "react";
import type { Opponent } from "../../opponents.ts";
import { useText } from "../../text/text.ts";
import { Tile } from "../setup/Tile.tsx";
import styles from "./AiSetup.module.css";
import { Robot } from "./Robot.tsx";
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
      <b>{t(`ai.name.${opponent}`)}</b>{" "}
      <small>
        {t(ready ? `ai.setup.about.${rerouted ? "rerouted" : opponent}` : `ai.setup.${standing}`)}
      </small>
    </Tile>
  );
}
