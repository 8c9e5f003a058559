import { type ReactNode, useState } from "react";
import type { Refusal } from "#engine/result.ts";
import { NameField } from "#web/controls/NameField.tsx";
import { rememberName, usePlayerName } from "#web/saved/player-name.ts";
import { useText } from "../../text/text.ts";
import { CAST, type Character } from "../../theme/art.ts";
import { Avatar } from "../Avatar.tsx";
import { AvatarPicker } from "../setup/AvatarPicker.tsx";
import row from "../setup/EntrantRow.module.css";
import { onlineAvatar } from "../setup/line-up.ts";
import styles from "./Online.module.css";

interface Options {
  /** Pictures that others at the table have, which the newcomer does not start with. */
  readonly taken?: readonly Character[];
  /** The answer to their last request for a seat. */
  readonly refusal?: Refusal;
  readonly onSit: (player: { name: string; avatar: Character }) => void;
}

interface Newcomer {
  readonly name: string;
  readonly avatar: Character;
  readonly refusal?: Refusal;
  readonly rename: (name: string) => void;
  readonly pick: (avatar: Character) => void;
  /** Asks for the seat, and remembers the name and picture for next time. */
  readonly sit: () => void;
}

/** Who is about to sit down, as host or as guest. */
export function useNewcomer({ taken = [], refusal, onSit }: Options): Newcomer {
  const usual = usePlayerName();
  const [name = usual, rename] = useState<string>();
  const [picked, pick] = useState<Character>();
  const avatar =
    picked ?? [onlineAvatar.get(), ...CAST].find((id) => !taken.includes(id)) ?? CAST[0];

  function sit(): void {
    if (name) rememberName(name);
    if (picked) onlineAvatar.set(picked);
    onSit({ name, avatar });
  }

  const isMended = refusal?.code === "no-name" && name !== "";
  return { name, avatar, refusal: isMended ? undefined : refusal, rename, pick, sit };
}

export function NewcomerRow({ newcomer }: { readonly newcomer: Newcomer }): ReactNode {
  const t = useText();
  const [picking, setPicking] = useState(false);
  const { name, avatar, refusal } = newcomer;
  return (
    <form
      className={styles.newcomer}
      onSubmit={(event) => {
        event.preventDefault();
        newcomer.sit();
      }}
    >
      <button
        type="button"
        className={row.portrait}
        aria-haspopup="dialog"
        aria-label={t("online.avatar", { character: t(`theme.cast.${avatar}`) })}
        onClick={() => setPicking(true)}
      >
        <Avatar character={avatar} />
      </button>
      <NameField
        labelAt="hidden"
        className={row.name}
        aria-invalid={refusal?.code === "no-name"}
        enterKeyHint="go"
        value={name}
        onChange={newcomer.rename}
      />
      {picking && (
        <AvatarPicker
          chosen={avatar}
          forBot={false}
          onClose={() => setPicking(false)}
          onPick={(picked) => {
            newcomer.pick(picked);
            setPicking(false);
          }}
        />
      )}
    </form>
  );
}
