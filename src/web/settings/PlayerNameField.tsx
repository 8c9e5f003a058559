import { type ReactNode, useId, useState } from "react";
import { playerName } from "#engine/name.ts";
import { NameInput } from "../controls/NameInput.tsx";
import { forgetName, rememberName, usePlayerName } from "../saved/player-name.ts";
import { useSharedText } from "../text/text.ts";
import styles from "./PlayerNameField.module.css";

/** The name that every game offers, kept with each letter. */
export function PlayerNameField(): ReactNode {
  const t = useSharedText();
  const id = useId();
  const saved = usePlayerName();
  /** While the field is in use. The name itself is tidied, which would swallow each space typed. */
  const [typed, setTyped] = useState<string>();

  function rename(text: string): void {
    setTyped(text);
    const name = playerName.safeParse(text).data;
    if (name) rememberName(name);
    else forgetName();
  }

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{t("settings.name")}</label>
      <NameInput
        id={id}
        aria-describedby={`${id}-hint`}
        enterKeyHint="done"
        value={typed ?? saved}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => rename(target.value)}
      />
      <small id={`${id}-hint`}>{t("settings.nameHint")}</small>
    </div>
  );
}
