import type { ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { ShareLink } from "#web/share/ShareLink.tsx";
import { useLanguage } from "#web/text/language.ts";
import { withLanguage } from "../../contests/language-query.ts";
import type { Challenge } from "../../contests/responses.ts";
import { Note } from "../own-lists/Note.tsx";
import { Goal } from "./Goal.tsx";
import { linkTo } from "./link.ts";
import { useChallengeText } from "./text.ts";

interface Props {
  readonly challenge: Pick<Challenge, "id" | "link" | "target">;
  /** The player meant to make it, and it was there already. */
  readonly existed?: boolean;
  readonly actions?: ReactNode;
  readonly onClose: () => void;
}

export function LinkDialog({ challenge, existed, actions, onClose }: Props): ReactNode {
  const t = useChallengeText();
  const language = useLanguage();
  return (
    <Dialog title={t("link.title")} onDismiss={onClose} actions={actions}>
      {existed && <Note>{t(challenge.target ? "link.existed" : "link.existedBare")}</Note>}
      <Goal challenge={challenge} />
      <ShareLink url={withLanguage(language, linkTo(challenge))} title={t("link.invite")} />
      <p>{t("link.about")}</p>
    </Dialog>
  );
}
