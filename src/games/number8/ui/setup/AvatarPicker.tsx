import type { ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { CAST, type Character } from "../../theme/art.ts";
import { useThemeText } from "../../theme/names.ts";
import { Avatar } from "../Avatar.tsx";
import { useHabitText } from "../habits.ts";
import styles from "./AvatarPicker.module.css";
import { useSetupText } from "./text.ts";

interface Props {
  readonly chosen?: Character;
  readonly among?: readonly Character[];
  /** A bot plays as its character does, so each one's habit is told. */
  readonly forBot: boolean;
  readonly onPick: (character: Character) => void;
  readonly onClose: () => void;
}

export function AvatarPicker({ chosen, among = CAST, forBot, onPick, onClose }: Props): ReactNode {
  const t = useSetupText();
  const theme = useThemeText();
  const habitOf = useHabitText();
  return (
    <Dialog title={t(forBot ? "pickBot" : "pickAvatar")} onDismiss={onClose}>
      <div className={styles.cast} data-habits={forBot}>
        {among.map((character) => (
          <button
            key={character}
            type="button"
            aria-pressed={character === chosen}
            onClick={() => onPick(character)}
          >
            <Avatar character={character} />
            <b>{theme(`cast.${character}`)}</b> {forBot && <small>{habitOf(character)}</small>}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
