import { type ReactNode, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Confirm } from "#web/controls/Confirm.tsx";
import { useText } from "../../text/text.ts";
import { resetRecord } from "./played-games.ts";

/** With nothing to erase it is `idle`, but stays, to take the focus back after a reset. */
export function ResetRecord({ idle }: { readonly idle: boolean }): ReactNode {
  const t = useText();
  const [asking, setAsking] = useState(false);

  function reset(): void {
    resetRecord();
    setAsking(false);
  }

  return (
    <>
      <Button aria-haspopup="dialog" aria-disabled={idle} onClick={() => setAsking(!idle)}>
        {t("record.reset.open")}
      </Button>
      {asking && (
        <Confirm
          title={t("record.reset.title")}
          body={t("record.reset.body")}
          confirm={t("record.reset.confirm")}
          cancel={t("record.reset.cancel")}
          onConfirm={reset}
          onCancel={() => setAsking(false)}
        />
      )}
    </>
  );
}
