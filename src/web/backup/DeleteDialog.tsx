import { type ReactNode, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Icon } from "../controls/Icon.tsx";
import { Toggle } from "../controls/Toggle.tsx";
import { useSharedText } from "../text/text.ts";
import { Notice } from "./Notice.tsx";
import { TallyList } from "./TallyList.tsx";
import type { Tally } from "./tally.ts";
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
  const t = useSharedText();
  const hasKeys = holds.some(({ kind }) => kind === "keys");
  const [withRows, setWithRows] = useState(hasKeys);
  return (
    <Dialog
      title={t("backup.delete.title")}
      onDismiss={onCancel}
      actions={
        <>
          <Button onClick={onCancel}>{t("cancel")}</Button>
          <Button onClick={() => onConfirm(withRows)}>
            <Icon name="warning" />
            {t("backup.delete.confirm")}
          </Button>
        </>
      }
    >
      <p>{t("backup.delete.body")}</p>
      <TallyList tally={holds} />
      {hasKeys && (
        <Toggle
          label={t("backup.delete.rows")}
          hint={t(withRows ? "backup.delete.rowsGo" : "backup.delete.rowsStay")}
          checked={withRows}
          onChange={setWithRows}
        />
      )}
      <Button primary onClick={onExport}>
        {t("backup.delete.exportFirst")}
      </Button>
      <Notice outcome={outcome} />
    </Dialog>
  );
}
