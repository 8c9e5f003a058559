import type { ReactNode } from "react";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
import { AudioOptions } from "../audio/AudioOptions.tsx";
import { RulesButton } from "../RulesButton.tsx";
import { SceneTitle } from "../SceneTitle.tsx";
import styles from "./LessonBar.module.css";
import { SCRIPT } from "./script.ts";
import { useTutorialText } from "./text.ts";

interface Props {
  /** How many of the script's steps are behind the learner. */
  readonly done: number;
  readonly onLeave: () => void;
}

export function LessonBar({ done, onLeave }: Props): ReactNode {
  const t = useTutorialText();
  return (
    <header className={styles.bar}>
      <button type="button" className={styles.leave} onClick={onLeave}>
        {t("leave")}
      </button>
      <div className={styles.title}>
        <SceneTitle>{t("title")}</SceneTitle>
        <div
          role="progressbar"
          aria-label={t("progress")}
          aria-valuenow={done}
          aria-valuemax={SCRIPT.length}
          className={styles.progress}
          style={{ "--done": done / SCRIPT.length }}
        />
      </div>
      <RulesButton />
      <SettingsButton>
        <AudioOptions />
      </SettingsButton>
    </header>
  );
}
