import type { ComponentType, ReactNode } from "react";
import { Redirect } from "wouter";
import type { Refusal } from "#engine/result.ts";
import type { Invite } from "#engine/room/messages.ts";
import type { InviteDetails } from "#engine/room/snapshot.ts";
import { heldSeats, seatPath } from "../../saved/seats.ts";
import { useObservable } from "../../state/observable.ts";
import { isOutage } from "../api.ts";
import { isTemporary, useInviteDetails } from "../invite.ts";
import { useSeatRequest } from "../useSeatRequest.ts";
import { NoRoom } from "./NoRoom.tsx";
import { SeatLinks } from "./SeatLinks.tsx";
import type { RoomTheme } from "./theme.ts";

/** What a game's form is given, for as long as the room has a seat to offer. */
export interface JoinFormProps {
  readonly details: InviteDetails;
  /** Links to the seats that this browser already holds in the room, if it holds any. */
  readonly ownSeats?: ReactNode;
  readonly pending: boolean;
  readonly refusal?: Refusal;
  /** Takes the seat. A game may add more about the guest, such as their picture. */
  readonly onJoin: (guest: { readonly name: string }) => void;
}

interface Props {
  readonly theme: RoomTheme;
  /** Absent if the address was too damaged to read. */
  readonly link?: Invite;
  /** The game's API route that seats a guest who has a link. */
  readonly joinRoute: string;
  readonly JoinForm: ComponentType<JoinFormProps>;
}

/** Where an invite link leads. Opening it takes no seat: a chat app may open it to draw a preview. */
export function JoinScreen({ theme, link, joinRoute, JoinForm }: Props): ReactNode {
  const t = theme.useText();
  const { pending, refusal, send } = useSeatRequest(theme.game);
  const [details, askAgain] = useInviteDetails(theme.game, link, pending);
  const own = useObservable(heldSeats).filter(({ room }) => room === link?.room);
  // Even a finished game is worth going back to: its rematch may be waiting.
  const ownSeats = own.length > 0 && (
    <SeatLinks theme={theme} seats={own.map((seat) => ({ ...seat, finished: false }))} />
  );

  if (!details) return <theme.Loading />;
  if (details.ok) {
    return (
      <JoinForm
        {...{ ownSeats, pending, refusal }}
        details={details.value}
        onJoin={(guest) => send(joinRoute, { ...guest, ...link })}
      />
    );
  }
  // A guest who taps the link in their chat again wants their game back.
  const [seat, another] = own;
  if (seat && !another) return <Redirect to={`~${seatPath(seat)}`} replace />;
  return (
    <NoRoom
      theme={theme}
      title={t.room(isOutage(details.refusal) ? "invitation.unchecked" : "invitation.closed")}
      reason={t.refusal(details.refusal)}
      onRetry={isTemporary(details.refusal) ? askAgain : undefined}
    >
      {ownSeats}
    </NoRoom>
  );
}
