import { type ReactNode, useState } from "react";
import { Confirm } from "#web/controls/Confirm.tsx";
import type { Row } from "../../contests/answers.ts";
import type { Contest } from "../../contests/contest.ts";
import { ask } from "../contest/ask.ts";
import { useLeaderboardText } from "./text.ts";
import { refreshLeaderboards } from "./useLeaderboard.ts";

interface Props {
  readonly contest: Contest;
  readonly row: Row;
  readonly isOwn: boolean;
  readonly onClose: () => void;
}

export function RemoveRow({ contest, row, isOwn, onClose }: Props): ReactNode {
  const t = useLeaderboardText();
  const [hasFailed, setHasFailed] = useState(false);
  const name = row.name || t("anonymous");
  const warning = isOwn ? t("remove.bodyMine") : t("remove.bodyTheirs", { name });

  async function remove(): Promise<void> {
    const answer = await ask("remove", { contest, row: isOwn ? undefined : row.id });
    const isGone = answer.ok || answer.refusal.code === "no-such-entry";
    setHasFailed(!isGone);
    if (!isGone) return;
    onClose();
    refreshLeaderboards();
  }

  return (
    <Confirm
      title={t(isOwn ? "remove.titleMine" : "remove.titleTheirs")}
      body={hasFailed ? t("remove.failed") : warning}
      confirm={t("remove.confirm")}
      onConfirm={remove}
      onCancel={onClose}
    />
  );
}
