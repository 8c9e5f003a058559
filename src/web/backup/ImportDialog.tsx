import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { useSharedText } from "../text/text.ts";
import { TallyList, useLeftOutSentences } from "./TallyList.tsx";
import type { Tally } from "./tally.ts";

interface Props {
  readonly adds: Tally;
  /** What of the file's has no place here. */
  readonly leftOut: Tally;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
}

/** What a sound file would add, before it does. */
export function ImportDialog({ adds, leftOut, onConfirm, onCancel }: Props): ReactNode {
  const t = useSharedText();
  const omissions = useLeftOutSentences(leftOut);
  const hasNews = adds.length > 0;
  return (
    <Dialog
      title={t(hasNews ? "backup.import.title" : "backup.import.nothing")}
      onDismiss={onCancel}
      actions={
        hasNews && (
          <>
            <Button onClick={onCancel}>{t("cancel")}</Button>
            <Button primary onClick={onConfirm}>
              {t("backup.import.confirm")}
            </Button>
          </>
        )
      }
    >
      {hasNews && <TallyList tally={adds} />}
      {omissions.length === 0 && (
        <p>{t(hasNews ? "backup.import.keeps" : "backup.import.allHere")}</p>
      )}
      {omissions.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </Dialog>
  );
}
