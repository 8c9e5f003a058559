import type { ReactNode } from "react";
import { SettingsButton } from "#web/settings/SettingsButton.tsx";
import { useText } from "../../text/text.ts";
import { AudioOptions } from "../audio/AudioOptions.tsx";
import { RulesButton } from "../Rules.tsx";
import { SceneTitle } from "../Scene.tsx";
import styles from "./LessonBar.module.css";
import { SCRIPT } from "./script.ts";

interface Props {
  /** How many of the script's steps are behind the learner. */
  readonly done: number;
  readonly onLeave: () => void;
}

export function LessonBar({ done, onLeave }: Props): ReactNode {
  const t = useText();
  return (
    <header className={styles.bar}>
      <button type="button" className={styles.leave} onClick={onLeave}>
        {t("tutorial.leave")}
      </button>
      <div className={styles.title}>
        <SceneTitle>{t("tutorial.title")}</SceneTitle>
        <div
          role="progressbar"
          aria-label={t("tutorial.progress")}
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
