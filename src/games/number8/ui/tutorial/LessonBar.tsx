import type { ReactNode } from "react";
import { SoundButton } from "#web/sound/SoundButton.tsx";
import { RulesButton } from "../RulesButton.tsx";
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
        <h1>{t("title")}</h1>
        <div
          role="progressbar"
          aria-label={t("progress")}
          aria-valuenow={done}
          aria-valuemax={SCRIPT.length}
          className={styles.progress}
          style={{ "--done": done / SCRIPT.length }}
        />
      </div>
      <SoundButton />
      <RulesButton />
    </header>
  );
}
