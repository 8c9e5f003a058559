import { type ReactNode, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Confirm } from "#web/controls/Confirm.tsx";
import { resetRecord } from "./played-games.ts";
import { useRecordText } from "./text.ts";

/** With nothing to erase it is `idle`, but stays, to take the focus back after a reset. */
export function ResetRecord({ idle }: { readonly idle: boolean }): ReactNode {
  const t = useRecordText();
  const [asking, setAsking] = useState(false);

  function reset(): void {
    resetRecord();
    setAsking(false);
  }

  return (
    <>
      <Button aria-haspopup="dialog" aria-disabled={idle} onClick={() => setAsking(!idle)}>
        {t("reset.open")}
      </Button>
      {asking && (
        <Confirm
          title={t("reset.title")}
          body={t("reset.body")}
          confirm={t("reset.confirm")}
          cancel={t("reset.cancel")}
          onConfirm={reset}
          onCancel={() => setAsking(false)}
        />
      )}
    </>
  );
}
