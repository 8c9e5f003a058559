import type { ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { Challenge } from "../../contests/responses.ts";
import { Goal } from "./Goal.tsx";
import { Results } from "./Results.tsx";
import { useChallengeText } from "./text.ts";

interface Props {
  readonly challenge: Challenge;
  readonly onClose: () => void;
}

export function LeaderboardDialog({ challenge, onClose }: Props): ReactNode {
  const t = useChallengeText();
  return (
    <Dialog title={t("leaderboard")} onDismiss={onClose}>
      <Goal challenge={challenge} />
      <Results challenge={challenge} />
    </Dialog>
  );
}
