import type { ReactNode } from "react";
import type { Seat } from "#engine/game.ts";
import type { Snapshot } from "#engine/snapshot.ts";
import { otherSeat } from "../play/players.ts";
import { useText } from "../text.ts";
import { GameIdDisplay } from "./GameIdDisplay.tsx";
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
  const host = other?.kind === "person" ? other : undefined;
  return (
    <>
      <h2>{host ? t("waiting.host", { name: host.name }) : t("waiting.none")}</h2>
      <p>{t(host ? "waiting.hostBody" : "waiting.noneBody")}</p>
    </>
  );
}
