import { type ReactNode, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Icon } from "../controls/Icon.tsx";
import { Toggle } from "../controls/Toggle.tsx";
import { useFrameText } from "../text/frame-text.ts";
import { Notice } from "./Notice.tsx";
import { TallyList } from "./TallyList.tsx";
import type { Tally } from "./tally.ts";
import { useBackupText } from "./text.ts";
import type { Outcome } from "./useBackup.ts";

interface Props {
  readonly holds: Tally;
  /** Of an export made from here, or of a deletion that was stopped. */
  readonly outcome?: Outcome;
  readonly onExport: () => void;
  readonly onConfirm: (withRows: boolean) => void;
  readonly onCancel: () => void;
}

export function DeleteDialog({ holds, outcome, onExport, onConfirm, onCancel }: Props): ReactNode {
  const t = useBackupText();
  const frameText = useFrameText();
  const hasKeys = holds.some(({ kind }) => kind === "keys");
  const [withRows, setWithRows] = useState(hasKeys);
  return (
    <Dialog
      title={t("delete.title")}
      onDismiss={onCancel}
      actions={
        <>
          <Button onClick={onCancel}>{frameText("cancel")}</Button>
          <Button onClick={() => onConfirm(withRows)}>
            <Icon name="warning" />
            {t("delete.confirm")}
          </Button>
        </>
      }
    >
      <p>{t("delete.body")}</p>
      <TallyList tally={holds} />
      {hasKeys && (
        <Toggle
          label={t("delete.rows")}
          hint={t(withRows ? "delete.rowsGo" : "delete.rowsStay")}
          checked={withRows}
          onChange={setWithRows}
        />
      )}
      <Button primary onClick={onExport}>
        {t("delete.exportFirst")}
      </Button>
      <Notice outcome={outcome} />
    </Dialog>
  );
}
