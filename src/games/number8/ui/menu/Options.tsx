import type { ReactNode } from "react";
import { AudioOptions } from "../audio/AudioOptions.tsx";
import { PackChoice } from "../packs/PackChoice.tsx";
import { LevelChoice } from "../setup/LevelChoice.tsx";
import { useSetupText } from "../setup/text.ts";
import { SpeedChoice } from "../table/SpeedChoice.tsx";
import { TalkChoice } from "../talk/TalkChoice.tsx";
import styles from "./Options.module.css";

export function Options(): ReactNode {
  const t = useSetupText();
  return (
    <div className={styles.options}>
      <div>
        <AudioOptions />
        <PackChoice />
      </div>
      <div>
        <SpeedChoice />
        <TalkChoice />
        <LevelChoice hint={t("level.later")} />
      </div>
    </div>
  );
}
