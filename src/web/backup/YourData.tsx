import { type ReactNode, use, useRef } from "react";
import { Button } from "../controls/Button.tsx";
import { Confirm } from "../controls/Confirm.tsx";
import { CopySetting } from "../copy/lazy.ts";
import { Standalone } from "../game-box.ts";
import { useSharedText } from "../text/text.ts";
import { DeleteDialog } from "./DeleteDialog.tsx";
import { DeletedDialog } from "./DeletedDialog.tsx";
import { ImportDialog } from "./ImportDialog.tsx";
import { OutcomeNotice } from "./Outcome.tsx";
import { useBackup } from "./useBackup.ts";
import styles from "./YourData.module.css";

/** Export, import and delete for everything that is kept of a player, in every game. */
export function YourData(): ReactNode {
  const t = useSharedText();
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
  const served = use(Standalone) !== "static";
  const offered = actions.filter(([action]) => served || action !== "unpublish");

  return (
    <div className={styles.data} aria-busy={backup.pending}>
      <p>{t("backup.intro")}</p>
      <OutcomeNotice outcome={question ? undefined : outcome} />
      {served && <CopySetting />}
      {offered.map(([action, act]) => (
        <div key={action} className={styles.action}>
          <Button onClick={act}>{t(`backup.${action}.button`)}</Button>
          <p>
            {t(
              served && action === "delete" ? "backup.delete.servedHint" : `backup.${action}.hint`,
            )}
          </p>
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
          // Cleared, or choosing the same file again would fire no change event.
          target.value = "";
        }}
      />
      {question?.kind === "import" && <ImportDialog question={question} backup={backup} />}
      {question?.kind === "unpublish" && (
        <Confirm
          title={t("backup.unpublish.title")}
          body={t("backup.unpublish.body")}
          confirm={t("backup.unpublish.confirm")}
          onConfirm={backup.confirmUnpublish}
          onCancel={backup.cancel}
        />
      )}
      {question?.kind === "delete" && <DeleteDialog question={question} backup={backup} />}
      {question?.kind === "start-afresh" && <DeletedDialog left={question.left} />}
    </div>
  );
}
