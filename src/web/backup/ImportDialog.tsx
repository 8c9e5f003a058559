import { type ReactNode, useState } from "react";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { Toggle } from "../controls/Toggle.tsx";
import { questionNote } from "../saved/copy-notes.ts";
import { useSharedText } from "../text/text.ts";
import { CountList, useLeftOutSentences } from "./Outcome.tsx";
import { problemWith } from "./server-data.ts";
import { useText } from "./text/text.ts";
import { type DialogProps, withoutName } from "./useBackup.ts";

/** Shows what a valid backup would add, and asks before importing it. */
export function ImportDialog({ question, backup }: DialogProps<"import">): ReactNode {
  const t = useText();
  const shared = useSharedText();
  const { key, hasOwn, adds, leftOut } = question;
  const link = key && "target" in key ? key : undefined;
  const joinsCopy = hasOwn && link?.keepsCopy && questionNote.get() !== "declined";
  // The file may be a friend's, whose devices would then get this browser's tables or saved data.
  const [mayLink, setMayLink] = useState(link?.kind === "link" && !joinsCopy);
  const omissions = useLeftOutSentences(mayLink ? withoutName(leftOut) : leftOut, problemWith(key));
  const offersAnything = adds.length > 0 || link !== undefined;
  return (
    <Dialog
      title={t(offersAnything ? "import.title" : "import.nothing")}
      onDismiss={backup.cancel}
      actions={
        offersAnything && (
          <>
            <Button onClick={backup.cancel}>{shared("cancel")}</Button>
            <Button
              primary
              disabled={adds.length === 0 && !mayLink}
              onClick={() => backup.confirmImport(question, mayLink)}
            >
              {t("import.confirm")}
            </Button>
          </>
        )
      }
    >
      <CountList counts={adds} />
      {link && (
        <Toggle
          label={link.target.name ? t("key.named", link.target) : t("key.unnamed")}
          hint={t(`key.${joinsCopy ? "joinsCopy" : link.kind}`)}
          checked={mayLink}
          onChange={setMayLink}
        />
      )}
      {omissions.length === 0 && <p>{t(offersAnything ? "import.keeps" : "import.allHere")}</p>}
      {omissions.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </Dialog>
  );
}
