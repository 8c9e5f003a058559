import { type ReactNode, useEffect, useState } from "react";
import { NAME_LIMIT, tidyName } from "#engine/name.ts";
import { useText } from "../text.ts";
import styles from "./Lobby.module.css";
import { lobbyName, setLobbyName } from "./lobby-choices.ts";

/** Edits the name that this tab plays under. */
export function NameField(): ReactNode {
  const t = useText();
  const [name, setName] = useState(lobbyName);
  // Another tab may change the cookie, and what this field shows is what must be sent.
  useEffect(() => setLobbyName(tidyName(name)), [name]);
  return (
    <label className={styles.field}>
      {t("lobby.name")}
      <input
        value={name}
        maxLength={NAME_LIMIT}
        autoComplete="nickname"
        dir="auto"
        onChange={({ target }) => setName(target.value)}
      />
    </label>
  );
}
