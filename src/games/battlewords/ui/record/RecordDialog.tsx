import type { ReactNode } from "react";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useText } from "../../text/text.ts";
import { useAllResults } from "./all-results.ts";
import styles from "./RecordDialog.module.css";
import { RecordPages } from "./RecordPages.tsx";

/** Every render reads storage, so whatever a click changes is held by the pages. */
export function RecordDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useText();
  const all = useAllResults();
  return (
    <Dialog title={t("record.title")} className={styles.record} onDismiss={onClose}>
      <RecordPages all={all} />
    </Dialog>
  );
}
