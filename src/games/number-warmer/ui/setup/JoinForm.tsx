import { type ReactNode, useState } from "react";
import { NameField } from "#web/controls/NameField.tsx";
import { PaceTag } from "#web/room/pace/Pace.tsx";
import type { JoinFormProps } from "#web/room/screens/JoinScreen.tsx";
import { useText } from "../../text/text.ts";
import { setLobbyName, useLobbyName } from "../lobby.ts";
import { Lead } from "../record/Lead.tsx";
import { rivalIn } from "../record/record-keeping.ts";
import { nameAt } from "../room/players.ts";
import styles from "./Lobby.module.css";
import { SetupScreen } from "./SetupScreen.tsx";

/** What a guest who opens the host's link sees. */
export function JoinForm({ details, ownSeats, onJoin, ...request }: JoinFormProps): ReactNode {
  const t = useText();
  const usual = useLobbyName();
  // Someone who joins beside the player's own seat must not rename the player.
  const [name = usual, setOthersName] = useState<string>();
  return (
    <SetupScreen
      {...request}
      title={t("invite.from", { name: nameAt(details, 0) })}
      onStart={() => onJoin({ name })}
      footer={ownSeats}
    >
      <p className={styles.note}>{t(ownSeats ? "invite.own" : "invite.rules")}</p>
      <p className={styles.note}>
        <PaceTag pace={details.pace} />
      </p>
      {!ownSeats && <Lead rival={rivalIn(details.places[0])} />}
      <NameField
        className={styles.field}
        value={name}
        onChange={ownSeats ? setOthersName : setLobbyName}
      />
    </SetupScreen>
  );
}
