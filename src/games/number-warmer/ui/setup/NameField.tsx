import { type ReactNode, useEffect, useId, useState } from "react";
import { tidyName } from "#engine/name.ts";
import { NameInput } from "#web/controls/NameInput.tsx";
import { useText } from "../../text/text.ts";
import styles from "./Lobby.module.css";
import { lobbyName, setLobbyName, useLobbyName } from "./lobby-choices.ts";

/** Edits the name that this tab plays under. */
export function NameField(): ReactNode {
  const t = useText();
  const id = useId();
  const name = useLobbyName();
  // The name itself is tidied, which would swallow each space as it is typed.
  const [typed, setTyped] = useState(name);
  // Another tab may change the cookie, and what this field shows is what must be sent.
  useEffect(() => setLobbyName(lobbyName()), []);
  return (
    <label htmlFor={id} className={styles.field}>
      {t("lobby.name")}
      <NameInput
        id={id}
        value={tidyName(typed) === name ? typed : name}
        onChange={({ target }) => {
          setTyped(target.value);
          setLobbyName(tidyName(target.value));
        }}
      />
    </label>
  );
}
