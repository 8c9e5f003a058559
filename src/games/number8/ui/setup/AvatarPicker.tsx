import { type ReactNode, useState } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useText } from "../../text/text.ts";
import { CAST, type Character } from "../../theme/art.ts";
import { Avatar } from "../Avatar.tsx";
import dialog from "../dialog.module.css";
import { useHabitText } from "../players.ts";
import styles from "./AvatarPicker.module.css";

interface Props {
  readonly chosen?: Character;
  readonly among?: readonly Character[];
  /** A bot plays as its character does, so each one's habit is shown. */
  readonly forBot: boolean;
  readonly onPick: (character: Character) => void;
  readonly onClose: () => void;
}

export function AvatarPicker({ chosen, among = CAST, forBot, onPick, onClose }: Props): ReactNode {
  const t = useText();
  const habitOf = useHabitText();
  return (
    <Dialog
      title={t(forBot ? "setup.pickBot" : "setup.pickAvatar")}
      className={dialog.roomy}
      onDismiss={onClose}
    >
      <div className={styles.cast} data-habits={forBot}>
        {among.map((character) => (
          <button
            key={character}
            type="button"
            aria-pressed={character === chosen}
            onClick={() => {
              onClose();
              onPick(character);
            }}
          >
            <Avatar character={character} />
            <b>{t(`theme.cast.${character}`)}</b> {forBot && <small>{habitOf(character)}</small>}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

interface ButtonProps extends Pick<Props, "forBot" | "onPick"> {
  readonly label: string;
  readonly character: Character;
}

/** A player's picture, which opens the picker. */
export function AvatarButton({ label, character, forBot, onPick }: ButtonProps): ReactNode {
  const [picking, setPicking] = useState(false);
  return (
    <>
      <button
        type="button"
        className={styles.portrait}
        aria-haspopup="dialog"
        aria-label={label}
        onClick={() => setPicking(true)}
      >
        <Avatar character={character} />
      </button>
      {picking && (
        <AvatarPicker
          chosen={character}
          forBot={forBot}
          onPick={onPick}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}
