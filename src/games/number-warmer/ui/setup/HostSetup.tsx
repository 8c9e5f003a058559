import { type ReactNode, useState } from "react";
import type { Result } from "#engine/result.ts";
import { isRelaxed } from "#engine/room/pace/pace.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { PushOffer } from "#web/push/PushOffer.tsx";
import { PaceChoice, PaceTag } from "#web/room/pace/Pace.tsx";
import { preferredPace } from "#web/room/pace/setting.ts";
import { usePresence } from "#web/room/presence.ts";
import { InviteLink, RoomCode } from "#web/room/screens/Invite.tsx";
import { SeatList } from "#web/room/screens/SeatList.tsx";
import { useSeatRequest } from "#web/room/useSeatRequest.ts";
import { useSetting } from "#web/saved/setting.ts";
import { useRequest } from "#web/state/useRequest.ts";
import { label } from "../../label.ts";
import { useText } from "../../text/text.ts";
import { lobbyPlayer } from "../lobby.ts";
import { Lead } from "../record/Lead.tsx";
import { rivalIn } from "../record/record-keeping.ts";
import { type Exits, KeepOrEnd, SendAway } from "../room/exits.tsx";
import { Face } from "../room/Player.tsx";
import { isInviting } from "../room/players.ts";
import { roomTheme } from "../room/theme.tsx";
import styles from "./HostSetup.module.css";
import { SetupScreen } from "./SetupScreen.tsx";

/** The host's screen until they generate a game ID, which makes their room. */
export function HostSetup(): ReactNode {
  const t = useText();
  const { refusal, pending, send } = useSeatRequest(label.id);
  const [pace, setPace] = useSetting(preferredPace);
  return (
    <SetupScreen smallLogo title={t("lobby.host")} refusal={refusal}>
      <GenerateId
        pending={pending}
        onGenerate={() => send("host", { ...lobbyPlayer(), pace, started: false })}
      >
        <p>{t("host.before")}</p>
        <PaceChoice value={pace} onChange={setPace} className={roomTheme.className} />
      </GenerateId>
    </SetupScreen>
  );
}

interface Props {
  readonly snapshot: Snapshot;
  readonly online: boolean;
  readonly exits: Exits;
  readonly start: () => Promise<Result<void>>;
}

/** The same screen once there is a room, until the host starts the game. */
export function HostRoomSetup({
  snapshot: { code, places, invite, pace },
  online,
  exits,
  start,
}: Props): ReactNode {
  const t = useText();
  const { refusal, pending, send: startGame } = useRequest(start);
  const [, guest] = places;
  const away = usePresence(guest) !== "here";
  const renew = (): Promise<void> => exits.toNewGuest({ started: false });
  const isOpen = isInviting({ places, code, pace });
  const awaitsRelaxedGuest = isOpen && isRelaxed({ pace });
  const canStart = guest?.kind === "person" || isOpen;
  const [isLeaving, setIsLeaving] = useState(false);

  function guestOrId(): ReactNode {
    if (guest?.kind === "person") {
      return (
        <div className={styles.invite}>
          <SeatList
            theme={roomTheme}
            className={styles.players}
            places={places}
            own={0}
            picture={(seat) => <Face snapshot={{ places }} seat={seat} />}
          />
          <p role="alert">{t(away ? "host.away" : "host.joined", { name: guest.name })}</p>
          <Lead rival={rivalIn(guest)} />
          <SendAway
            name={guest.name}
            onSendAway={() => exits.toNewGuest({ started: false, sendsAway: true })}
          />
        </div>
      );
    }
    if (!isOpen) {
      const why = guest?.kind === "left" ? t("host.left", { name: guest.name }) : t("host.expired");
      return (
        <GenerateId pending={exits.pending === "toNewGuest"} onGenerate={renew}>
          <p>{why}</p>
        </GenerateId>
      );
    }
    return (
      <div className={styles.invite}>
        <PaceTag pace={pace} className={styles.pace} />
        {code === undefined ? (
          <p>{t("host.linkOnly")}</p>
        ) : (
          <RoomCode theme={roomTheme} code={code} />
        )}
        <InviteLink theme={roomTheme} invite={invite} />
        {awaitsRelaxedGuest && <small>{t("host.comeBack")}</small>}
        {awaitsRelaxedGuest && <PushOffer className={roomTheme.className} />}
      </div>
    );
  }

  return (
    <SetupScreen
      smallLogo
      title={t("lobby.host")}
      refusal={online ? (refusal ?? exits.refusal) : { code: "no-server" }}
      pending={pending}
      onStart={canStart ? startGame : undefined}
      isLeaving={exits.pending === "toLobby"}
      onBack={awaitsRelaxedGuest ? () => setIsLeaving(true) : exits.toLobby}
    >
      {guestOrId()}
      {isLeaving && <KeepOrEnd exits={exits} onCancel={() => setIsLeaving(false)} />}
    </SetupScreen>
  );
}

interface GenerateIdProps {
  readonly children: ReactNode;
  readonly pending: boolean;
  readonly onGenerate: () => void;
}

function GenerateId({ children, pending, onGenerate }: GenerateIdProps): ReactNode {
  const t = useText();
  return (
    <div className={styles.invite}>
      <RoomCode theme={roomTheme} />
      {children}
      <Button primary aria-busy={pending} onClick={onGenerate}>
        {t("host.generate")}
      </Button>
    </div>
  );
}
