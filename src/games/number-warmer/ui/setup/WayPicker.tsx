import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import { Robot } from "../ai/Robot.tsx";
import { WAYS_TO_PLAY, type WayToPlay } from "./lobby-choices.ts";
import { Tile } from "./Tile.tsx";
import styles from "./WayPicker.module.css";

const PICTURES: Record<WayToPlay, ReactNode> = {
  host: (
    <svg aria-hidden="true" viewBox="0 0 64 64">
      <path d="M12 30v28h40V30L32 12z" fill="#ffffff" />
      <path d="M3 31 32 5l29 26-6 6-23-20L9 37z" fill="#ff7a52" />
      <path d="M25 58V43a7 7 0 0 1 14 0v15z" fill="#9fd8ff" />
    </svg>
  ),
  join: (
    <svg aria-hidden="true" viewBox="0 0 64 64">
      <g transform="rotate(-12 32 32)">
        <path d="M4 15h56v11a6 6 0 0 0 0 12v11H4V38a6 6 0 0 0 0-12z" fill="#9fd8ff" />
        <path d="m29 23-3 18m12-18-3 18M23 28h19m-20 8h19" />
      </g>
    </svg>
  ),
  ai: <Robot />,
};

interface Props {
  readonly way: WayToPlay;
  readonly onChange: (way: WayToPlay) => void;
}

export function WayPicker({ way, onChange }: Props): ReactNode {
  const t = useText();
  return (
    <fieldset className={styles.ways}>
      <legend className="for-screen-readers">{t("lobby.how")}</legend>
      {WAYS_TO_PLAY.map((each) => (
        <Tile
          key={each}
          name="way"
          className={styles.way}
          checked={each === way}
          onChange={() => onChange(each)}
        >
          {PICTURES[each]}
          {t(`lobby.${each}`)}
        </Tile>
      ))}
    </fieldset>
  );
}
