import { type ReactNode, Suspense, use, useState } from "react";
import { Button } from "#web/controls/Button.tsx";
import { Choice } from "#web/controls/Choice.tsx";
import { Dialog } from "#web/controls/Dialog.tsx";
import { LanguageChoice } from "#web/text/LanguageChoice.tsx";
import { AudioOptions } from "../audio/AudioOptions.tsx";
import type { DialogProps } from "../menu/dialogs.ts";
import { NewBoard } from "../new-board/useNewBoard.ts";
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
  const start = use(NewBoard);
  // A ranked game has its own rules, and no board to lay out again.
  const groups = GROUPS.filter((each) => start || each !== "game");
  const [group, setGroup] = useState<(typeof GROUPS)[number]>(start ? "game" : "screen");
  const rulesChange = useRulesChange(view);
  const change = start && rulesChange;

  function restart(): void {
    onClose();
    void start?.();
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
          options={groups.map((value) => ({ value, label: t(`group.${value}`) }))}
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
