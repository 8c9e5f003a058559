import { type ReactNode, useState } from "react";
import { NAME_LIMIT, playerName } from "#engine/name.ts";
import { forgetName, rememberName } from "#web/saved/player-name.ts";
import { useText } from "../../text/text.ts";
import styles from "./NameField.module.css";

interface Props {
  /** Nothing, for an anonymous player. */
  readonly name?: string;
  readonly onChange: (name: string | undefined) => void;
}

/** Takes effect with every letter. The name that it is left with is the next game's too. */
export function NameField({ name, onChange }: Props): ReactNode {
  const t = useText();
  /** While the field is in use. The name itself is tidied, which would swallow each space typed. */
  const [typed, setTyped] = useState<string>();

  function leave(): void {
    if (typed === undefined) return;
    if (name) rememberName(name);
    else forgetName();
    setTyped(undefined);
  }

  return (
    <label className={styles.field}>
      <span>{t("record.end.name")}</span>
      <input
        value={typed ?? name ?? ""}
        placeholder={t("record.anonymous")}
        maxLength={NAME_LIMIT}
        autoComplete="nickname"
        enterKeyHint="done"
        onChange={({ target }) => {
          setTyped(target.value);
          onChange(playerName.safeParse(target.value).data);
        }}
        onKeyDown={({ key, nativeEvent }) => {
          if (["Enter", "Escape"].includes(key) && !nativeEvent.isComposing) leave();
        }}
        onBlur={leave}
      />
    </label>
  );
}
