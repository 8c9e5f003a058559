import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { useText } from "../../text/text.ts";
import type { DialogProps } from "../menu/useDialogs.ts";
import { useNewBoard } from "../new-board/useNewBoard.ts";
import { NextRules } from "./NextRules.tsx";
import styles from "./RulesDialog.module.css";
import { useRulesChange } from "./useRulesChange.ts";

/** An untouched board is laid out again to match. A game in progress ends only if asked to. */
export function RulesDialog({ view, onClose }: DialogProps): ReactNode {
  const t = useText();
  const start = useNewBoard();
  const change = useRulesChange(view);

  function restart(): void {
    onClose();
    void start();
  }

  const done = change === "now" ? restart : onClose;
  return (
    <Dialog
      title={t("rules.title")}
      onDismiss={done}
      className={styles.rules}
      actions={
        <>
          {change === "next-game" && (
            <>
              <p role="status" className={styles.waiting}>
                {t("rules.waiting")}
              </p>
              <Button onClick={restart}>{t("rules.restart")}</Button>
            </>
          )}
          <Button primary onClick={done}>
            {t("rules.done")}
          </Button>
        </>
      }
    >
      <NextRules />
    </Dialog>
  );
}
