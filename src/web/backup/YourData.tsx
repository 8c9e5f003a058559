import { type ReactNode, useRef } from "react";
import { Button } from "../controls/Button.tsx";
import { Confirm } from "../controls/Confirm.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { CopySetting } from "../copy/lazy.ts";
import { useSharedText } from "../text/text.ts";
import { DeleteDialog } from "./DeleteDialog.tsx";
import { DeletedDialog } from "./DeletedDialog.tsx";
import { ImportDialog } from "./ImportDialog.tsx";
import { OutcomeNotice } from "./Outcome.tsx";
import { useText } from "./text/text.ts";
import { useBackup } from "./useBackup.ts";
import styles from "./YourData.module.css";

export function YourDataDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useSharedText();
  return (
    <Dialog wide title={t("settings.data")} onDismiss={onClose}>
      <YourData />
    </Dialog>
  );
}

/** Export, import and delete for everything that is kept of a player, in every game. */
export function YourData(): ReactNode {
  const t = useText();
  const backup = useBackup();
  const { question, outcome } = backup;
  const picker = useRef<HTMLInputElement>(null);
  const actions = [
    ["export", backup.exportAll],
    ["import", () => picker.current?.click()],
    ["unpublish", backup.offerUnpublish],
    ["delete", backup.offerDelete],
  ] as const;
  // A static site has no leaderboards.
  const served = !import.meta.env.IS_STATIC_SITE;
  const offered = actions.filter(([action]) => served || action !== "unpublish");

  return (
    <div className={styles.data} aria-busy={backup.pending}>
      <p>{t("intro")}</p>
      <OutcomeNotice outcome={question ? undefined : outcome} />
      {!import.meta.env.IS_STATIC_SITE && <CopySetting />}
      {offered.map(([action, act]) => (
        <div key={action} className={styles.action}>
          <Button onClick={act}>{t(`${action}.button`)}</Button>
          <p>{t(served && action === "delete" ? "delete.servedHint" : `${action}.hint`)}</p>
        </div>
      ))}
      <input
        ref={picker}
        hidden
        type="file"
        accept=".json,application/json"
        aria-label={t("import.file")}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) backup.offerImport(file);
          // Cleared, or choosing the same file again would fire no change event.
          target.value = "";
        }}
      />
      {question?.kind === "import" && <ImportDialog question={question} backup={backup} />}
      {question?.kind === "unpublish" && (
        <Confirm
          title={t("unpublish.title")}
          body={t("unpublish.body")}
          confirm={t("unpublish.confirm")}
          onConfirm={backup.confirmUnpublish}
          onCancel={backup.cancel}
        />
      )}
      {question?.kind === "delete" && <DeleteDialog question={question} backup={backup} />}
      {question?.kind === "start-afresh" && <DeletedDialog left={question.left} />}
    </div>
  );
}
