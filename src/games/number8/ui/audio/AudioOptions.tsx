import type { ReactNode } from "react";
import { Toggle } from "#web/controls/Toggle.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { Mixer } from "#web/sound/Mixer.tsx";
import { useText } from "../../text/text.ts";
import { captionsOn, effectsVolume, musicVolume } from "../settings.ts";
import styles from "./AudioOptions.module.css";
import { playSound } from "./sounds.ts";

export function AudioOptions(): ReactNode {
  const t = useText();
  const [captions, setCaptions] = useSetting(captionsOn);
  return (
    <div className={styles.options}>
      <Mixer
        musicVolume={musicVolume}
        effectsVolume={effectsVolume}
        onEffectsSet={() => playSound("play")}
      />
      <Toggle
        label={t("audio.captions")}
        hint={t("audio.captionsHint")}
        checked={captions}
        onChange={(on) => {
          setCaptions(on);
          playSound("toggle");
        }}
      />
    </div>
  );
}
