import type { ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { CAST, type Character } from "../../theme/art.ts";
import { useThemeText } from "../../theme/names.ts";
import { Avatar } from "../Avatar.tsx";
import { useText } from "../text.ts";
import styles from "./AvatarPicker.module.css";

interface Props {
  readonly chosen: Character;
  readonly onPick: (character: Character) => void;
  readonly onClose: () => void;
}

export function AvatarPicker({ chosen, onPick, onClose }: Props): ReactNode {
  const t = useText();
  const theme = useThemeText();
  return (
    <Dialog title={t("setup.pickAvatar")} onDismiss={onClose}>
      <div className={styles.cast}>
        {CAST.map((character) => (
          <button
            key={character}
            type="button"
            aria-pressed={character === chosen}
            onClick={() => onPick(character)}
          >
            <Avatar character={character} />
            {theme(`cast.${character}`)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
