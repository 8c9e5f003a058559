import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import { IconButton } from "#web/controls/IconButton.tsx";
import { botName, LEVELS, type Level } from "../../bots/roster.ts";
import { useSetupText } from "../setup/text.ts";
import { characterAt } from "../sitters.ts";
import styles from "./Seats.module.css";
import type { Taken } from "./Seats.tsx";
import { useOnlineText } from "./text.ts";

interface Props {
  readonly place: Taken;
  readonly seat: Seat;
  readonly onLevel: (level: Level) => void;
  readonly onRemove: () => void;
}

/** What the host can do about a seat. */
export function SeatTools({ place, seat, onLevel, onRemove }: Props): ReactNode {
  const t = useOnlineText();
  const setup = useSetupText();
  const { name } = place;
  return (
    <>
      {place.kind === "bot" && (
        <select
          className={styles.level}
          aria-label={t("lobby.level", { name })}
          value={LEVELS.find((level) => botName(level, characterAt(place, seat)) === place.bot)}
          onChange={(event) => onLevel(event.target.value as Level)}
        >
          {LEVELS.map((level) => (
            <option key={level} value={level}>
              {setup(`level.${level}`)}
            </option>
          ))}
        </select>
      )}
      <IconButton icon="close" label={t("lobby.remove", { name })} onClick={onRemove} />
    </>
  );
}
