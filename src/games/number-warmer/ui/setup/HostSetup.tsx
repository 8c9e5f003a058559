import type { ReactNode } from "react";
import { useLocation } from "wouter";
import type { Snapshot } from "#engine/snapshot.ts";
import { Button } from "#web/controls/Button.tsx";
import { GameIdDisplay } from "../GameIdDisplay.tsx";
import { LOBBY } from "../lobby-path.ts";
import { ShareHint } from "../ShareHint.tsx";
import { useText } from "../text.ts";
import type { Exits } from "../useExits.ts";
import { useSeatRequest } from "../useSeatRequest.ts";
import styles from "./HostSetup.module.css";
import { SetupScreen } from "./SetupScreen.tsx";

interface Props {
  /** There is no room until the host generates a game ID. */
  readonly room?: { snapshot: Snapshot; exits: Exits; start: () => void };
}

export function HostSetup({ room }: Props): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const seatRequest = useSeatRequest();
  const code = room?.snapshot.code;
  const guest = room?.snapshot.places[1];
  const joined = guest?.kind === "person" ? guest : undefined;

  function generate(): void {
    if (room) void room.exits.toNewGuest({ started: false });
    else void seatRequest.ask({ route: "host", started: false });
  }

  function describe(): ReactNode {
    if (!guest) return t("host.before");
    if (joined) return t("host.joined", { name: joined.name });
    if (guest.kind === "left") return t("host.left", { name: guest.name });
    return code === undefined ? t("host.expired") : <ShareHint />;
  }

  const canStart = joined !== undefined || code !== undefined;
  return (
    <SetupScreen
      refusal={room ? room.exits.refusal : seatRequest.refusal}
      onStart={canStart ? room?.start : undefined}
      onBack={room ? room.exits.toLobby : () => navigate(LOBBY)}
    >
      <h2>{t("host.title")}</h2>
      <div className={styles.invite}>
        {joined ? <b className={styles.guest}>{joined.name}</b> : <GameIdDisplay id={code} />}
        <p aria-live="polite">{describe()}</p>
        <Button primary={!canStart} onClick={generate}>
          {joined ? t("host.sendAway", { name: joined.name }) : t("host.generate")}
        </Button>
      </div>
    </SetupScreen>
  );
}
