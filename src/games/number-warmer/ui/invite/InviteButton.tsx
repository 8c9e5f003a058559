import { type ReactNode, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useText } from "../../text/text.ts";
import { InviteLink } from "./InviteLink.tsx";

/** For where the link and its QR code do not fit. */
export function InviteButton({ invite }: { readonly invite?: string }): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  if (!invite) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("invite.send")}</Button>
      {open && (
        <Dialog title={t("invite.title")} onDismiss={() => setOpen(false)}>
          <InviteLink invite={invite} />
        </Dialog>
      )}
    </>
  );
}
