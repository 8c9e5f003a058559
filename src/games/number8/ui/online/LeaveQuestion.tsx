import type { ReactNode } from "react";
import { Confirm } from "#web/controls/Confirm.tsx";
import { useOnlineText } from "./text.ts";

interface Props {
  readonly dealt: boolean;
  readonly onLeave: () => void;
  readonly onStay: () => void;
}

export function LeaveQuestion({ dealt, onLeave, onStay }: Props): ReactNode {
  const t = useOnlineText();
  return (
    <Confirm
      title={t("leaving.title")}
      body={t(dealt ? "leaving.late" : "leaving.early")}
      confirm={t("leaving.confirm")}
      cancel={t("leaving.cancel")}
      onConfirm={onLeave}
      onCancel={onStay}
    />
  );
}
