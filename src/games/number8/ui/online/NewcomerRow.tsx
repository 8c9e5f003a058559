import { type ReactNode, useState } from "react";
import { NameInput } from "#web/controls/NameInput.tsx";
import { useText } from "../../text/text.ts";
import { Avatar } from "../Avatar.tsx";
import { AvatarPicker } from "../setup/AvatarPicker.tsx";
import row from "../setup/EntrantRow.module.css";
import styles from "./Online.module.css";
import type { Newcomer } from "./useNewcomer.ts";

interface Props {
  readonly newcomer: Newcomer;
  readonly onEnter: () => void;
}

export function NewcomerRow({ newcomer, onEnter }: Props): ReactNode {
  const t = useText();
  const [picking, setPicking] = useState(false);
  const { name, avatar, nameless } = newcomer;
  return (
    <form
      className={styles.newcomer}
      onSubmit={(event) => {
        event.preventDefault();
        onEnter();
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
      <NameInput
        className={row.name}
        aria-label={t("online.name")}
        aria-invalid={nameless}
        placeholder={t("online.name")}
        value={name}
        enterKeyHint="go"
        onChange={(event) => newcomer.rename(event.target.value)}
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
