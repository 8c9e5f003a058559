import type { ReactNode } from "react";
import { useParams } from "wouter";
import { makeInviteLink } from "#web/room/invitation.ts";
import { ShareLink } from "#web/share/Share.tsx";
import { label } from "../../label.ts";
import { useText } from "../../text/text.ts";
import styles from "./Invite.module.css";

/** The link to the open seat of the room in the address. Unlike a game ID, it cannot be guessed. */
export function InviteLink({ invite }: { readonly invite?: string }): ReactNode {
  const t = useText();
  const { room } = useParams();
  if (!room || !invite) return null;
  return (
    <div className={styles.link}>
      <ShareLink url={makeInviteLink(label.id, { room, invite })} title={t("invite.sheet")} />
    </div>
  );
}
