import type { ReactNode } from "react";
import { ConfirmButton } from "#web/controls/Confirm.tsx";
import { useText } from "../../text/text.ts";

interface Props {
  readonly name: string;
  readonly compact?: boolean;
  readonly onSendAway: () => void;
}

/** Game IDs are easy to guess, so a host may turn a stranger away. */
export function SendAway({ name, compact, onSendAway }: Props): ReactNode {
  const t = useText();
  return (
    <ConfirmButton
      icon={compact ? "close" : undefined}
      label={t("sendAway.button", { name })}
      title={t("sendAway.title", { name })}
      body={t("sendAway.body")}
      confirm={t("sendAway.confirm")}
      onConfirm={onSendAway}
    />
  );
}
