import { type ReactNode, useState } from "react";
import { Redirect, useLocation } from "wouter";
import type { Refusal } from "#engine/result.ts";
import type { Invite } from "#engine/room/messages.ts";
import { Loading } from "#web/frame/Loading.tsx";
import { isOutage } from "#web/room/api.ts";
import { useInvitation } from "#web/room/invitation.ts";
import { heldSeats, newestFirst, seatPath } from "#web/saved/seats.ts";
import { useWatched } from "#web/watched.ts";
import { label } from "../../label.ts";
import { useText } from "../../text/text.ts";
import { LOBBY } from "../lobby-path.ts";
import { nameAt } from "../play/players.ts";
import { Shutout } from "../Shutout.tsx";
import { checkLobbyName } from "../setup/lobby-choices.ts";
import { NameField } from "../setup/NameField.tsx";
import { SetupScreen } from "../setup/SetupScreen.tsx";
import { UnfinishedSeats } from "../setup/UnfinishedSeats.tsx";
import { Toy } from "../Toy.tsx";
import { type SeatRequest, useSeatRequest } from "../useSeatRequest.ts";
import styles from "./Invite.module.css";

/** Where an invitation's link leads. Without `link`, the address was too damaged to read. */
export function Invited({ link }: { readonly link?: Invite }): ReactNode {
  const t = useText();
  const request = useSeatRequest();
  const [invitation, askAgain] = useInvitation(label.id, link, request.pending);
  const own = newestFirst(useWatched(heldSeats)).find(({ room }) => room === link?.room);
  if (!invitation) {
    return (
      <Toy>
        <Loading />
      </Toy>
    );
  }
  if (invitation.ok && link) {
    return (
      <Welcome
        link={link}
        request={request}
        host={nameAt(invitation.value, 0)}
        isOwn={own?.seat === 0}
      />
    );
  }
  // A guest who taps the link in their chat again wants their game back.
  if (own) return <Redirect to={`~${seatPath(own)}`} replace />;
  const refusal = invitation.ok ? { code: "no-such-table" } : invitation.refusal;
  const closed = !isOutage(refusal);
  return (
    <Shutout
      title={t(closed ? "invite.closed" : "invite.unchecked")}
      body={t.refusal(refusal)}
      onRetry={closed ? undefined : askAgain}
    />
  );
}

interface Props {
  readonly link: Invite;
  readonly request: SeatRequest;
  readonly host: string;
  readonly isOwn: boolean;
}

/** Opening a link takes no seat: a chat app may open it just to draw a preview. */
function Welcome({ link, request, host, isOwn }: Props): ReactNode {
  const t = useText();
  const [, navigate] = useLocation();
  const { refusal, pending, ask } = request;
  const [mistake, setMistake] = useState<Refusal>();

  function accept(): void {
    const nameless = checkLobbyName();
    setMistake(nameless);
    if (!nameless) void ask({ route: "accept", ...link });
  }

  return (
    <SetupScreen
      title={t("invite.from", { name: host })}
      refusal={mistake ?? refusal}
      pending={pending}
      onStart={accept}
      onBack={() => navigate(LOBBY)}
      footer={isOwn && <UnfinishedSeats />}
    >
      <p className={styles.note}>{t(isOwn ? "invite.own" : "invite.rules")}</p>
      <NameField />
    </SetupScreen>
  );
}
