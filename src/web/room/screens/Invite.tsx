import clsx from "clsx";
import { type ReactNode, use, useState } from "react";
import { useParams } from "wouter";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { Standalone } from "../../game-box.ts";
import { isLoopback, ShareLink } from "../../share/Share.tsx";
import { SpokenCode } from "../../share/SpokenCode.tsx";
import { useLanguage } from "../../text/language.ts";
import { useSharedText } from "../../text/text.ts";
import { makeInviteLink } from "../invite.ts";
import styles from "./Invite.module.css";
import type { RoomTheme } from "./theme.ts";

interface LinkProps {
  readonly theme: RoomTheme;
  /** The snapshot's. Without one, nothing is drawn. */
  readonly invite?: string;
}

/** The link to the room in the address, with its QR code. Unlike a code, it cannot be guessed. */
export function InviteLink({ theme, invite }: LinkProps): ReactNode {
  const t = theme.useText();
  const language = useLanguage();
  const { room } = useParams();
  if (!room || !invite) return null;
  return (
    <section aria-label={t.room("invite.title")} className={clsx(styles.link, theme.className)}>
      <ShareLink
        url={makeInviteLink(theme.game, { room, invite }, language)}
        title={t.room("invite.playWithMe", { game: t("box.title") })}
      />
    </section>
  );
}

/** Shows the link in a dialog, for where it and its QR code do not fit. */
export function InviteButton({ theme, invite }: LinkProps): ReactNode {
  const t = theme.useText();
  const [isOpen, setIsOpen] = useState(false);
  if (!invite) return null;
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {t.room("invite.sendLink")}
      </Button>
      {isOpen && (
        <Dialog title={t.room("invite.title")} onDismiss={() => setIsOpen(false)}>
          <InviteLink theme={theme} invite={invite} />
        </Dialog>
      )}
    </>
  );
}

interface CodeProps {
  readonly theme: RoomTheme;
  /** The snapshot's. Without one, a question mark keeps its place. */
  readonly code?: number | string;
}

/** A room's code, large enough to read out, and what a guest is to do with it. */
export function RoomCode({ theme, code }: CodeProps): ReactNode {
  const t = theme.useText();
  const site = useSiteName(t("box.title"));
  return (
    <>
      <output
        key={code}
        translate="no"
        aria-label={t.room("code.label")}
        className={clsx(styles.code, theme.className)}
      >
        {code}
      </output>
      {code !== undefined && <p>{t.room("code.hint", { site })}</p>}
    </>
  );
}

/** A table's six-character code, and where a guest types it. Without a code, nothing is drawn. */
export function TableCode({ theme, code }: CodeProps & { readonly code?: string }): ReactNode {
  const t = theme.useText();
  const site = useSiteName(t("box.title"));
  if (!code) return null;
  return (
    <div className={clsx(styles.tableCode, theme.className)}>
      <SpokenCode label={t.room("tableCode.label")} code={code} />
      <p>{t.room("tableCode.hint", { site })}</p>
    </div>
  );
}

/** Where a code is typed: the site's address if another device could use it, or else its name. */
function useSiteName(game: string): string {
  const t = useSharedText();
  const name = use(Standalone) ? game : t("site");
  return isLoopback(location.href) ? name : location.host;
}
