import type { ReactNode } from "react";
import { IconButton } from "../controls/Button.tsx";
import { useSetting } from "../saved/setting.ts";
import { useSharedText } from "../text/text.ts";
import { hintAtSilentMode } from "./silent-mode.ts";
import { soundOn } from "./speaker.ts";

export function SoundButton(): ReactNode {
  const t = useSharedText();
  const [on, setOn] = useSetting(soundOn);
  return (
    <IconButton
      icon={on ? "sound" : "muted"}
      label={t("sound.title")}
      aria-pressed={on}
      onClick={() => {
        setOn(!on);
        if (!on) hintAtSilentMode();
      }}
    />
  );
}
