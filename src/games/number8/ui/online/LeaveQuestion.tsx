import type { ReactNode } from "react";
import { Confirm } from "#web/controls/Confirm.tsx";
import { useText } from "../../text/text.ts";

interface Props {
  readonly dealt: boolean;
  readonly onLeave: () => void;
  readonly onStay: () => void;
}

export function LeaveQuestion({ dealt, onLeave, onStay }: Props): ReactNode {
  const t = useText();
  return (
    <Confirm
      title={t("online.leaving.title")}
      body={t(dealt ? "online.leaving.late" : "online.leaving.early")}
      confirm={t("online.leaving.confirm")}
      cancel={t("online.leaving.cancel")}
      onConfirm={onLeave}
      onCancel={onStay}
    />
  );
}
