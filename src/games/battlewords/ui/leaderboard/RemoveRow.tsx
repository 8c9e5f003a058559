import type { ReactNode } from "react";
import { accept, type Result } from "#engine/result.ts";
import { Confirm } from "#web/controls/Confirm.tsx";
import { useRequest } from "#web/useRequest.ts";
import type { Contest } from "../../contests/contest.ts";
import type { Row } from "../../contests/responses.ts";
import { useText } from "../../text/text.ts";
import { ask } from "../contest/ask.ts";
import { refreshLeaderboards } from "./useLeaderboard.ts";

interface Props {
  readonly contest: Contest;
  readonly row: Row;
  readonly isOwn: boolean;
  readonly onClose: () => void;
}

export function RemoveRow({ contest, row, isOwn, onClose }: Props): ReactNode {
  const t = useText();
  const { refusal, send } = useRequest(remove, { onAccepted: onClose });
  const name = row.name || t("leaderboard.anonymous");
  const warning = isOwn
    ? t("leaderboard.remove.bodyMine")
    : t("leaderboard.remove.bodyTheirs", { name });

  async function remove(): Promise<Result<void>> {
    const answer = await ask("remove", { contest, row: isOwn ? undefined : row.id });
    if (!answer.ok && answer.refusal.code !== "no-such-entry") return answer;
    refreshLeaderboards();
    return accept(undefined);
  }

  return (
    <Confirm
      title={t(isOwn ? "leaderboard.remove.titleMine" : "leaderboard.remove.titleTheirs")}
      body={refusal ? `${t("leaderboard.remove.failed")} ${t.refusal(refusal)}` : warning}
      confirm={t("leaderboard.remove.confirm")}
      onConfirm={send}
      onCancel={onClose}
    />
  );
}
