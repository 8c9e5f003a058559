import { type ReactNode, useState } from "react";
import type { Refusal } from "#engine/result.ts";
import { Confirm } from "#web/controls/Confirm.tsx";
import type { Contest } from "../../contests/contest.ts";
import type { Row } from "../../contests/responses.ts";
import { ask } from "../contest/ask.ts";
import { useContestText } from "../contest/text.ts";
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
  const contestText = useContestText();
  const [refusal, setRefusal] = useState<Refusal>();
  const name = row.name || t("anonymous");
  const warning = isOwn ? t("remove.bodyMine") : t("remove.bodyTheirs", { name });

  async function remove(): Promise<void> {
    const answer = await ask("remove", { contest, row: isOwn ? undefined : row.id });
    if (!answer.ok && answer.refusal.code !== "no-such-entry") return setRefusal(answer.refusal);
    onClose();
    refreshLeaderboards();
  }

  return (
    <Confirm
      title={t(isOwn ? "remove.titleMine" : "remove.titleTheirs")}
      body={refusal ? `${t("remove.failed")} ${contestText.refusal(refusal)}` : warning}
      confirm={t("remove.confirm")}
      onConfirm={remove}
      onCancel={onClose}
    />
  );
}
