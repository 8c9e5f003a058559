import { type ReactNode, useState } from "react";
import { Confirm } from "#web/controls/Confirm.tsx";
import { IconButton } from "#web/controls/IconButton.tsx";
import { botName, LEVELS, type Level } from "../../bots/levels.ts";
import { useText } from "../../text/text.ts";
import type { Character } from "../../theme/art.ts";
import styles from "./Seats.module.css";
import type { Taken } from "./Seats.tsx";

interface Props {
  readonly place: Taken;
  readonly character: Character;
  readonly onLevel: (level: Level) => void;
  readonly onRemove: () => void;
}

/** What the host can do about a seat. */
export function SeatTools({ place, character, onLevel, onRemove }: Props): ReactNode {
  const t = useText();
  const [confirming, setConfirming] = useState(false);
  const { name } = place;
  return (
    <>
      {place.kind === "bot" && (
        <select
          className={styles.level}
          aria-label={t("online.lobby.level", { name })}
          value={LEVELS.find((level) => botName(level, character) === place.bot)}
          onChange={(event) => onLevel(event.target.value as Level)}
        >
          {LEVELS.map((level) => (
            <option key={level} value={level}>
              {t(`setup.level.${level}`)}
            </option>
          ))}
        </select>
      )}
      <IconButton
        icon="close"
        label={t("online.lobby.remove", { name })}
        onClick={place.kind === "bot" ? onRemove : () => setConfirming(true)}
      />
      {confirming && (
        <Confirm
          title={t("online.removing.title", { name })}
          body={t("online.removing.body")}
          confirm={t("online.removing.confirm")}
          onConfirm={onRemove}
          onCancel={() => setConfirming(false)}
        />
      )}
    </>
  );
}
