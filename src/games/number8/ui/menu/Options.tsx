import type { ReactNode } from "react";
import { useText } from "../../text/text.ts";
import { AudioOptions } from "../audio/AudioOptions.tsx";
import { PackChoice } from "../packs/PackChoice.tsx";
import { LevelChoice } from "../setup/LevelChoice.tsx";
import { SpeedChoice } from "../table/SpeedChoice.tsx";
import { TalkChoice } from "../talk/TalkChoice.tsx";
import styles from "./Options.module.css";

export function Options(): ReactNode {
  const t = useText();
  return (
    <div className={styles.options}>
      <div>
        <AudioOptions />
        <PackChoice />
      </div>
      <div>
        <SpeedChoice />
        <TalkChoice />
        <LevelChoice hint={t("setup.level.later")} />
      </div>
    </div>
  );
}
