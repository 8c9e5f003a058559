import type { ComponentType, ReactNode } from "react";
import { Redirect } from "wouter";
import type { Refusal } from "#engine/result.ts";
import type { InviteDetails } from "#engine/room/snapshot.ts";
import { CodeBox } from "../../code/CodeBox.tsx";
import { useSeatsInRoom } from "../../player/tables.ts";
import { useRefreshedPlayer } from "../../player/useFreshPlayer.ts";
import { seatPath } from "../../saved/seats.ts";
import { isOutage } from "../api.ts";
import { type Invitation, isTemporary, useInviteDetails } from "../invite.ts";
import { useSeatRequest } from "../useSeatRequest.ts";
import { NoRoom } from "./NoRoom.tsx";
import { SeatLinks } from "./SeatLinks.tsx";
import type { RoomTheme } from "./theme.ts";

/** What a game's form is given, for as long as the room has a seat to offer. */
export interface JoinFormProps {
  /** It has no places for a guest who came by a code, which anyone could have guessed. */
  readonly details: InviteDetails;
  /** Links to the seats that the player already has in the room, if they have any. */
  readonly ownSeats?: ReactNode;
  readonly pending: boolean;
  readonly refusal?: Refusal;
  /** Takes the seat. A game may add more about the guest, such as their picture. */
  readonly onJoin: (guest: { readonly name: string }) => void;
}

interface Props {
  readonly theme: RoomTheme;
  /** Absent if the address was too damaged to read. */
  readonly invitation?: Invitation;
  /** The game's API route that seats a guest who has a link. */
  readonly joinRoute: string;
  readonly JoinForm: ComponentType<JoinFormProps>;
}

/** Where an invite link or a table's code leads. Opening it takes no seat: a chat app may open it to draw a preview. */
export function JoinScreen({ theme, invitation, joinRoute, JoinForm }: Props): ReactNode {
  const t = theme.useText();
  const { game } = theme;
  const isCode = invitation !== undefined && "code" in invitation;
  const { pending, refusal, send } = useSeatRequest(game, isCode ? "code" : game);
  const [details, askAgain] = useInviteDetails(game, invitation, pending);
  const answered = details?.ok ? details.value.room : details?.refusal.data?.room?.toString();
  const own = useSeatsInRoom(isCode ? answered : invitation?.room);
  useRefreshedPlayer();

  if (!details || !own) return <theme.Loading />;
  // Even a finished game is worth going back to: its rematch may be waiting.
  const ownSeats = own.length > 0 && <SeatLinks theme={theme} seats={own} />;
  if (details.ok) {
    return (
      <JoinForm
        {...{ ownSeats, pending, refusal }}
        details={details.value}
        onJoin={(guest) =>
          isCode
            ? send("join", { ...guest, ...invitation, game })
            : send(joinRoute, { ...guest, ...invitation })
        }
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
      {isCode && <CodeBox />}
    </NoRoom>
  );
}
