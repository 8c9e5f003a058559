import { type ReactNode, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Confirm } from "#web/controls/Confirm.tsx";
import { IconButton } from "#web/controls/IconButton.tsx";
import { useText } from "../../text/text.ts";

interface Props {
  readonly name: string;
  readonly compact?: boolean;
  readonly onSendAway: () => void;
}

/** Game IDs are easy to guess, so a host may turn a stranger away. */
export function SendAway({ name, compact, onSendAway }: Props): ReactNode {
  const t = useText();
  const [asking, setAsking] = useState(false);
  const label = t("sendAway.button", { name });
  const ask = (): void => setAsking(true);
  return (
    <>
      {compact ? (
        <IconButton icon="close" label={label} onClick={ask} />
      ) : (
        <Button onClick={ask}>{label}</Button>
      )}
      {asking && (
        <Confirm
          title={t("sendAway.title", { name })}
          body={t("sendAway.body")}
          confirm={t("sendAway.confirm")}
          onCancel={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            onSendAway();
          }}
        />
      )}
    </>
  );
}
