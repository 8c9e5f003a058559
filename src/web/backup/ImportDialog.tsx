import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { useFrameText } from "../text/frame-text.ts";
import { TallyList } from "./TallyList.tsx";
import type { Tally } from "./tally.ts";
import { useBackupText } from "./text.ts";

interface Props {
  readonly adds: Tally;
  /** How many of the file's games in progress have no place here. */
  readonly leftOut: number;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
}

/** What a sound file would add, before it does. */
export function ImportDialog({ adds, leftOut, onConfirm, onCancel }: Props): ReactNode {
  const t = useBackupText();
  const frameText = useFrameText();
  const hasNews = adds.length > 0;
  return (
    <Dialog
      title={t(hasNews ? "import.title" : "import.nothing")}
      onDismiss={onCancel}
      actions={
        hasNews && (
          <>
            <Button onClick={onCancel}>{frameText("cancel")}</Button>
            <Button primary onClick={onConfirm}>
              {t("import.confirm")}
            </Button>
          </>
        )
      }
    >
      {hasNews && <TallyList tally={adds} />}
      {(hasNews || leftOut === 0) && <p>{t(hasNews ? "import.keeps" : "import.allHere")}</p>}
      {leftOut > 0 && <p>{t("import.leftOut", { count: leftOut })}</p>}
    </Dialog>
  );
}
