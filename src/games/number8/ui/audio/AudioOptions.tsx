import type { ReactNode } from "react";
import { Toggle } from "#web/controls/Toggle.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { Mixer } from "#web/sound/Mixer.tsx";
import styles from "./AudioOptions.module.css";
import { captionsOn, effectsVolume, musicVolume } from "./settings.ts";
import { playSound } from "./sounds.ts";
import { useAudioText } from "./text.ts";

export function AudioOptions(): ReactNode {
  const t = useAudioText();
  const [captions, setCaptions] = useSetting(captionsOn);
  return (
    <div className={styles.options}>
      <Mixer
        musicVolume={musicVolume}
        effectsVolume={effectsVolume}
        onEffectsSet={() => playSound("play")}
      />
      <Toggle
        label={t("captions")}
        hint={t("captionsHint")}
        checked={captions}
        onChange={(on) => {
          setCaptions(on);
          playSound("toggle");
        }}
      />
    </div>
  );
}
