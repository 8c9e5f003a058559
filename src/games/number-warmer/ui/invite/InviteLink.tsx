import { lazy, type ReactNode, Suspense } from "react";
import { useParams } from "wouter";
import { makeInviteLink } from "#web/room/invite-link.ts";
import { label } from "../../label.ts";
import { useText } from "../text.ts";
import styles from "./Invite.module.css";

const ShareLink = lazy(async () => ({
  default: (await import("#web/share/ShareLink.tsx")).ShareLink,
}));

/** The link to the open seat of the room in the address. Unlike a game ID, it cannot be guessed. */
export function InviteLink({ invite }: { readonly invite?: string }): ReactNode {
  const t = useText();
  const { room } = useParams();
  if (!room || !invite) return null;
  return (
    <div className={styles.link}>
      <Suspense>
        <ShareLink url={makeInviteLink(label.id, { room, invite })} title={t("invite.sheet")} />
      </Suspense>
    </div>
  );
}
