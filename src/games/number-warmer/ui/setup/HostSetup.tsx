import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { Refusal, Result } from "#engine/result.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { usePresence } from "#web/room/presence.ts";
import { useText } from "../../text/text.ts";
import { GameIdDisplay } from "../invite/GameIdDisplay.tsx";
import { InviteLink } from "../invite/InviteLink.tsx";
import { SendAway } from "../invite/SendAway.tsx";
import { ShareHint } from "../invite/ShareHint.tsx";
import { LOBBY } from "../lobby-path.ts";
import { Face } from "../play/Face.tsx";
import type { Exits } from "../useExits.ts";
import { useSeatRequest } from "../useSeatRequest.ts";
import styles from "./HostSetup.module.css";
import { SetupScreen } from "./SetupScreen.tsx";

/** The host's screen until they generate a game ID, which makes their room. */
export function HostSetup(): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const { refusal, ask } = useSeatRequest();
  return (
    <SetupScreen roomy title={t("host.title")} refusal={refusal} onBack={() => navigate(LOBBY)}>
      <NoId onGenerate={() => ask({ route: "host", started: false })}>{t("host.before")}</NoId>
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
  snapshot: { code, places, invite },
  online,
  exits,
  start,
}: Props): ReactNode {
  const t = useText();
  const [refusal, setRefusal] = useState<Refusal>();
  const [, guest] = places;
  const away = usePresence(guest) !== "here";
  const renew = (): Promise<void> => exits.toNewGuest({ started: false });
  const canStart = guest?.kind === "person" || code !== undefined;

  function guestOrId(): ReactNode {
    if (guest?.kind === "person") {
      return (
        <div data-away={away} className={styles.invite}>
          <Face snapshot={{ places }} seat={1} className={styles.face} />
          <b className={styles.guest}>
            <bdi translate="no">{guest.name}</bdi>
          </b>
          <p role="alert">{t(away ? "host.away" : "host.joined", { name: guest.name })}</p>
          <SendAway
            name={guest.name}
            onSendAway={() => exits.toNewGuest({ started: false, sendsAway: true })}
          />
        </div>
      );
    }
    if (code === undefined) {
      const why = guest?.kind === "left" ? t("host.left", { name: guest.name }) : t("host.expired");
      return <NoId onGenerate={renew}>{why}</NoId>;
    }
    return (
      <div className={styles.invite}>
        <GameIdDisplay id={code} />
        <p>
          <ShareHint />
        </p>
        <InviteLink invite={invite} />
      </div>
    );
  }

  async function startGame(): Promise<void> {
    const answer = await start();
    if (!answer.ok) setRefusal(answer.refusal);
  }

  return (
    <SetupScreen
      roomy
      title={t("host.title")}
      refusal={online ? (refusal ?? exits.refusal) : { code: "no-server" }}
      onStart={canStart ? startGame : undefined}
      onBack={exits.toLobby}
    >
      {guestOrId()}
    </SetupScreen>
  );
}

function NoId({ children, onGenerate }: { children: string; onGenerate: () => void }): ReactNode {
  const t = useText();
  return (
    <div className={styles.invite}>
      <GameIdDisplay />
      <p>{children}</p>
      <Button primary onClick={onGenerate}>
        {t("host.generate")}
      </Button>
    </div>
  );
}
