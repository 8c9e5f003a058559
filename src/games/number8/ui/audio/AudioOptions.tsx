import type { ReactNode } from "react";
import { Toggle } from "#web/controls/Toggle.tsx";
import { useSetting } from "#web/saved/setting.ts";
import mixer from "#web/sound/Mixer.module.css";
import { useSoundText } from "#web/sound/text.ts";
import { VolumeSlider } from "#web/sound/VolumeSlider.tsx";
import styles from "./AudioOptions.module.css";
import { captionsOn, effectsVolume, musicVolume } from "./settings.ts";
import { playSound } from "./sounds.ts";
import { useAudioText } from "./text.ts";

export function AudioOptions(): ReactNode {
  const t = useAudioText();
  const soundText = useSoundText();
  const [music, setMusic] = useSetting(musicVolume);
  const [effects, setEffects] = useSetting(effectsVolume);
  const [captions, setCaptions] = useSetting(captionsOn);
  return (
    <div className={styles.options}>
      <div className={mixer.mixer}>
        <VolumeSlider label={soundText("music")} volume={music} onChange={setMusic} />
        <VolumeSlider
          label={soundText("effects")}
          volume={effects}
          onChange={(volume) => {
            setEffects(volume);
            playSound("play");
          }}
        />
      </div>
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
