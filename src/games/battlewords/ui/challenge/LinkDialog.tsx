import type { ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { ShareLink } from "#web/share/Share.tsx";
import { useLanguage } from "#web/text/language.ts";
import { withLanguage } from "../../contests/language-query.ts";
import type { Challenge } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import { Note } from "../own-lists/Note.tsx";
import { Goal } from "./Goal.tsx";
import { linkTo } from "./link.ts";

interface Props {
  readonly challenge: Pick<Challenge, "id" | "link" | "target">;
  /** The player meant to make it, and it was there already. */
  readonly existed?: boolean;
  readonly actions?: ReactNode;
  readonly onClose: () => void;
}

export function LinkDialog({ challenge, existed, actions, onClose }: Props): ReactNode {
  const t = useText();
  const language = useLanguage();
  return (
    <Dialog title={t("challenge.link.title")} onDismiss={onClose} actions={actions}>
      {existed && (
        <Note>{t(challenge.target ? "challenge.link.existed" : "challenge.link.existedBare")}</Note>
      )}
      <Goal challenge={challenge} />
      <ShareLink
        url={withLanguage(language, linkTo(challenge))}
        title={t("challenge.link.invite")}
      />
      <p>{t("challenge.link.about")}</p>
    </Dialog>
  );
}
