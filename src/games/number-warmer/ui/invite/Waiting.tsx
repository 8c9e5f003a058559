import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/room/snapshot.ts";
import { useText } from "../../text/text.ts";
import { Face } from "../play/Face.tsx";
import { otherSeat } from "../play/players.ts";
import { VerdictKey } from "../play/VerdictKey.tsx";
import { GameIdDisplay } from "./GameIdDisplay.tsx";
import styles from "./Invite.module.css";
import { InviteButton } from "./InviteButton.tsx";
import { ShareHint } from "./ShareHint.tsx";

/** Who is being waited for, before the first game. */
export function Waiting({ snapshot, seat }: { snapshot: Snapshot; seat: Seat }): ReactNode {
  const t = useText();
  const other = snapshot.places[otherSeat(seat)];
  if (snapshot.code !== undefined) {
    return (
      <>
        <h2>{t("waiting.guest")}</h2>
        <GameIdDisplay id={snapshot.code} />
        <p>
          <ShareHint />
        </p>
        <InviteButton invite={snapshot.invite} />
      </>
    );
  }
  if (other?.kind === "person") {
    return (
      <>
        <Face snapshot={snapshot} seat={otherSeat(seat)} className={styles.face} />
        <h2>{t("waiting.host", { name: other.name })}</h2>
        <p>{t("waiting.hostBody")}</p>
        <VerdictKey />
      </>
    );
  }
  return (
    <>
      <h2>{t("waiting.none")}</h2>
      <p>{t("waiting.noneBody")}</p>
    </>
  );
}
