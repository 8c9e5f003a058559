import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { NameField } from "#web/controls/NameField.tsx";
import type { JoinFormProps } from "#web/room/screens/JoinScreen.tsx";
import { useText } from "../../text/text.ts";
import { LOBBY } from "../lobby-path.ts";
import { nameAt } from "../play/players.ts";
import styles from "./Lobby.module.css";
import { setLobbyName, useLobbyName } from "./lobby-choices.ts";
import { SetupScreen } from "./SetupScreen.tsx";

/** What a guest who opens the host's link sees. */
export function JoinForm({ invitation, ownSeats, onJoin, ...request }: JoinFormProps): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const name = useLobbyName();
  return (
    <SetupScreen
      {...request}
      title={t("invite.from", { name: nameAt(invitation, 0) })}
      onStart={() => onJoin({ name })}
      onBack={() => navigate(LOBBY)}
      footer={ownSeats}
    >
      <p className={styles.note}>{t(ownSeats ? "invite.own" : "invite.rules")}</p>
      <NameField className={styles.field} value={name} onChange={setLobbyName} />
    </SetupScreen>
  );
}
