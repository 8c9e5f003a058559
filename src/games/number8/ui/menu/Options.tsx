import type { ReactNode } from "react";
import { AudioOptions } from "../audio/AudioOptions.tsx";
import { LevelChoice } from "../setup/LevelChoice.tsx";
import { useSetupText } from "../setup/text.ts";
import { SpeedChoice } from "../table/SpeedChoice.tsx";

export function Options(): ReactNode {
  const t = useSetupText();
  return (
    <>
      <AudioOptions />
      <SpeedChoice />
      <LevelChoice hint={t("level.later")} />
    </>
  );
}
