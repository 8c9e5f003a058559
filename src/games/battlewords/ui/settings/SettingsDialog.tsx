import { type ReactNode, Suspense, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Choice } from "#web/controls/Choice.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { LanguageChoice } from "#web/text/LanguageChoice.tsx";
import { AudioOptions } from "../audio/AudioOptions.tsx";
import type { DialogProps } from "../menu/dialogs.ts";
import { useNewBoard } from "../new-board/useNewBoard.ts";
import { DisplayOptions } from "../themes/DisplayOptions.tsx";
import { ThemeChoice } from "../themes/ThemeChoice.tsx";
import { GameSettings } from "./GameSettings.tsx";
import styles from "./SettingsDialog.module.css";
import { useSettingsText } from "./text.ts";
import { useRulesChange } from "./useRulesChange.ts";

const GROUPS = ["game", "screen", "sound"] as const;

/** An untouched board is laid out again to match. A game in progress ends only if asked to. */
export function SettingsDialog({ view, onClose }: DialogProps): ReactNode {
  const t = useSettingsText();
  const start = useNewBoard();
  const [group, setGroup] = useState<(typeof GROUPS)[number]>("game");
  const change = useRulesChange(view);

  function restart(): void {
    onClose();
    void start();
  }

  const done = change === "now" ? restart : onClose;
  return (
    <Dialog
      title={t("title")}
      onDismiss={done}
      className={styles.settings}
      actions={
        <>
          {change === "next-game" && (
            <>
              <p role="status" className={styles.waiting}>
                {t("waiting")}
              </p>
              <Button onClick={restart}>{t("restart")}</Button>
            </>
          )}
          <Button primary onClick={done}>
            {t("done")}
          </Button>
        </>
      }
    >
      <div className={styles.groups}>
        <Choice
          label={t("group.label")}
          options={GROUPS.map((value) => ({ value, label: t(`group.${value}`) }))}
          value={group}
          onChange={setGroup}
        />
      </div>
      {/* A group may have its translation still to fetch, which must not hide the dialog. */}
      <Suspense>
        {group === "game" && <GameSettings />}
        {group === "screen" && (
          <>
            <LanguageChoice />
            <ThemeChoice />
            <DisplayOptions />
          </>
        )}
        {group === "sound" && <AudioOptions />}
      </Suspense>
    </Dialog>
  );
}
