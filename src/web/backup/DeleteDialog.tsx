import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Icon } from "../controls/Icon.tsx";
import { useFrameText } from "../text/frame-text.ts";
import { Notice } from "./Notice.tsx";
import { TallyList } from "./TallyList.tsx";
import type { Tally } from "./tally.ts";
import { useBackupText } from "./text.ts";
import type { Outcome } from "./useBackup.ts";

interface Props {
  readonly holds: Tally;
  /** Of an export made from here. */
  readonly outcome?: Outcome;
  readonly onExport: () => void;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
}

export function DeleteDialog({ holds, outcome, onExport, onConfirm, onCancel }: Props): ReactNode {
  const t = useBackupText();
  const frameText = useFrameText();
  return (
    <Dialog
      title={t("delete.title")}
      onDismiss={onCancel}
      actions={
        <>
          <Button onClick={onCancel}>{frameText("cancel")}</Button>
          <Button onClick={onConfirm}>
            <Icon name="warning" />
            {t("delete.confirm")}
          </Button>
        </>
      }
    >
      <p>{t("delete.body")}</p>
      <TallyList tally={holds} />
      <Button primary onClick={onExport}>
        {t("delete.exportFirst")}
      </Button>
      <Notice outcome={outcome} />
    </Dialog>
  );
}
