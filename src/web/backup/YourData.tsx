import { type ReactNode, use, useRef } from "react";
import { Button } from "../controls/Button.tsx";
import { Confirm } from "../controls/Confirm.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Standalone } from "../frame/standalone.ts";
import { useSharedText } from "../text/text.ts";
import { DeleteDialog } from "./DeleteDialog.tsx";
import { ImportDialog } from "./ImportDialog.tsx";
import { Notice } from "./Notice.tsx";
import { useBackup } from "./useBackup.ts";
import styles from "./YourData.module.css";

/** Export, import and delete for all that this browser holds of every game. It fits any page or dialog. */
export function YourData(): ReactNode {
  const t = useSharedText();
  const { question, outcome, ...backup } = useBackup();
  const picker = useRef<HTMLInputElement>(null);
  const actions = [
    ["export", backup.exportAll],
    ["import", () => picker.current?.click()],
    ["unpublish", backup.offerUnpublish],
    ["delete", backup.offerDelete],
  ] as const;
  // A static site has no leaderboards.
  const served = use(Standalone) !== "static";
  const offered = actions.filter(([action]) => served || action !== "unpublish");

  return (
    <div className={styles.data}>
      <p>{t("backup.intro")}</p>
      <Notice outcome={question ? undefined : outcome} />
      {offered.map(([action, act]) => (
        <div key={action} className={styles.action}>
          <Button onClick={act}>{t(`backup.${action}.button`)}</Button>
          <p>{t(`backup.${action}.hint`)}</p>
        </div>
      ))}
      <input
        ref={picker}
        hidden
        type="file"
        accept=".json,application/json"
        aria-label={t("backup.import.file")}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) backup.offerImport(file);
          // Or choosing the same file again would be no change.
          target.value = "";
        }}
      />
      {question?.kind === "import" && (
        <ImportDialog
          adds={question.adds}
          leftOut={question.leftOut}
          onConfirm={() => backup.confirmImport(question.theirs)}
          onCancel={backup.cancel}
        />
      )}
      {question?.kind === "unpublish" && (
        <Confirm
          title={t("backup.unpublish.title")}
          body={t("backup.unpublish.body")}
          confirm={t("backup.unpublish.confirm")}
          onConfirm={backup.confirmUnpublish}
          onCancel={backup.cancel}
        />
      )}
      {question?.kind === "delete" && (
        <DeleteDialog
          holds={question.holds}
          outcome={outcome}
          onExport={backup.exportAll}
          onConfirm={backup.confirmDelete}
          onCancel={backup.cancel}
        />
      )}
      {question?.kind === "start-afresh" && (
        <Dialog
          title={t("backup.delete.done")}
          actions={
            <Button primary onClick={() => location.reload()}>
              {t("backup.delete.afresh")}
            </Button>
          }
        />
      )}
    </div>
  );
}
