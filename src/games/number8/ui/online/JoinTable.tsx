import type { ReactNode } from "react";
import { Redirect, useLocation } from "wouter";
import type { Invite } from "#engine/room/messages.ts";
import type { Invitation } from "#engine/room/snapshot.ts";
import { isOutage } from "#web/room/api.ts";
import { isTemporary, useInvitation } from "#web/room/invitation.ts";
import { type SeatAsking, useSeatAsking } from "#web/room/useSeatAsking.ts";
import { heldSeats, seatPath } from "#web/saved/seats.ts";
import { useWatched } from "#web/watched.ts";
import { number8 } from "../../rules/game.ts";
import type { TableRules } from "../../rules/options.ts";
import { useText } from "../../text/text.ts";
import { DonutButton } from "../DonutButton.tsx";
import { Clouds } from "../loading/Clouds.tsx";
import { Fault, SetupBoard, Terms } from "../setup/SetupBoard.tsx";
import { castOf } from "../sitters.ts";
import { NewcomerRow } from "./NewcomerRow.tsx";
import { NoSeat } from "./NoSeat.tsx";
import styles from "./Online.module.css";
import { OwnSeats } from "./OwnSeats.tsx";
import { Seats } from "./Seats.tsx";
import { TableTerms } from "./TableTerms.tsx";
import { useMainMenu } from "./useMainMenu.ts";
import { useNewcomer } from "./useNewcomer.ts";

/** Where an invitation's link leads. Without `link`, the address was too damaged to read. */
export function JoinTable({ link }: { readonly link?: Invite }): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const asking = useSeatAsking(number8.id);
  const [invitation, askAgain] = useInvitation(number8.id, link, asking.pending);
  const own = useWatched(heldSeats).filter(({ room }) => room === link?.room);
  // Even a finished game is worth going back to: its rematch may be waiting.
  const ownSeats = <OwnSeats seats={own.map((seat) => ({ ...seat, finished: false }))} />;
  if (!invitation) return <Clouds />;
  if (invitation.ok) {
    return (
      <Welcome link={link} asking={asking} {...invitation.value}>
        {ownSeats}
        {own.length > 0 && <p>{t("online.join.another")}</p>}
      </Welcome>
    );
  }
  const [seat, another] = own;
  if (seat && !another) return <Redirect to={`~${seatPath(seat)}`} replace />;
  const { refusal } = invitation;
  return (
    <NoSeat reason={t.refusal(refusal)} outage={isOutage(refusal)}>
      {ownSeats}
      {isTemporary(refusal) ? (
        <DonutButton onClick={askAgain}>{t("online.join.again")}</DonutButton>
      ) : (
        <DonutButton onClick={() => navigate("/online", { replace: true })}>
          {t("online.join.own")}
        </DonutButton>
      )}
    </NoSeat>
  );
}

interface Props extends Invitation {
  readonly link?: Invite;
  readonly asking: SeatAsking;
  /** Drawn above the newcomer's name. */
  readonly children: ReactNode;
}

function Welcome({ link, asking, places, terms, children }: Props): ReactNode {
  const t = useText();
  const toMainMenu = useMainMenu();
  const rules = terms as TableRules;
  const newcomer = useNewcomer([...castOf(places).values()]);
  const { ask, refusal, pending } = asking;

  function sit(): void {
    const guest = newcomer.introduce();
    if (guest) void ask("join", { ...guest, ...link });
  }

  return (
    <SetupBoard
      narrow
      title={t("online.join.title")}
      back={t("online.mainMenu")}
      onBack={toMainMenu}
      house={rules}
    >
      <div className={styles.side}>
        <Seats title={t("online.join.seated")} places={places} />
        <TableTerms terms={rules} />
      </div>
      <Terms>
        {children}
        <NewcomerRow newcomer={newcomer} onEnter={sit} />
        <Fault>{newcomer.nameless ? t("online.nameless") : refusal && t.refusal(refusal)}</Fault>
        <DonutButton aria-busy={pending} onClick={sit}>
          {t("online.join.sit")}
        </DonutButton>
      </Terms>
    </SetupBoard>
  );
}
