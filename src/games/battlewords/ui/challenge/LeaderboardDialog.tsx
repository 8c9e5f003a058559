import type { ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import type { Challenge } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import { Goal } from "./Goal.tsx";
import { Results } from "./Results.tsx";

interface Props {
  readonly challenge: Challenge;
  readonly onClose: () => void;
}

export function LeaderboardDialog({ challenge, onClose }: Props): ReactNode {
  const t = useText();
  return (
    <Dialog title={t("challenge.leaderboard")} onDismiss={onClose}>
      <Goal challenge={challenge} />
      <Results challenge={challenge} />
    </Dialog>
  );
}
