import type { ReactNode } from "react";
import { withLanguage } from "#engine/language.ts";
import { Dialog } from "#web/controls/Dialog.tsx";
import { ShareLink } from "#web/share/Share.tsx";
import { useLanguage } from "#web/text/language.ts";
import type { Challenge } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import { challengeLink } from "../contest/address.ts";
import { Leaderboard } from "../leaderboard/Leaderboard.tsx";
import { Note } from "../page/Note.tsx";
import { Goal } from "./Goal.tsx";

interface Props {
  readonly challenge: Challenge;
  readonly onClose: () => void;
}

export function LeaderboardDialog({ challenge, onClose }: Props): ReactNode {
  const t = useText();
  return (
    <Dialog title={t("leaderboard.title")} onDismiss={onClose}>
      <Goal challenge={challenge} />
      <ChallengeLeaderboard challenge={challenge} />
    </Dialog>
  );
}

/** A challenge's leaderboard, on which whoever runs a class may remove any row. */
export function ChallengeLeaderboard({ challenge }: { readonly challenge: Challenge }): ReactNode {
  const { id, kind, isYours } = challenge;
  return <Leaderboard league={{ kind: "challenge", id }} isTeacher={kind === "class" && isYours} />;
}

interface LinkProps {
  readonly challenge: Pick<Challenge, "id" | "link" | "target">;
  /** The player asked to make the challenge, but the server already had it. */
  readonly existed?: boolean;
  readonly actions?: ReactNode;
  readonly onClose: () => void;
}

export function LinkDialog({ challenge, existed, actions, onClose }: LinkProps): ReactNode {
  const t = useText();
  const language = useLanguage();
  return (
    <Dialog title={t("challenge.link.title")} onDismiss={onClose} actions={actions}>
      {existed && (
        <Note>{t(challenge.target ? "challenge.link.existed" : "challenge.link.existedBare")}</Note>
      )}
      <Goal challenge={challenge} />
      <ShareLink
        url={withLanguage(language, challengeLink(challenge))}
        title={t("challenge.link.invite")}
      />
      <p>{t("challenge.link.about")}</p>
    </Dialog>
  );
}
