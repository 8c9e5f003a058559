import type { ReactNode } from "react";
import { Toggle } from "#web/controls/Toggle.tsx";
import { useSetting } from "#web/saved/setting.ts";
import { soundOn } from "#web/sound/speaker.ts";
import styles from "./AudioOptions.module.css";
import { captionsOn, effectsVolume, musicVolume } from "./settings.ts";
import { playSound } from "./sounds.ts";
import { useAudioText } from "./text.ts";
import { VolumeSlider } from "./VolumeSlider.tsx";

export function AudioOptions(): ReactNode {
  const t = useAudioText();
  const [sound, setSound] = useSetting(soundOn);
  const [music, setMusic] = useSetting(musicVolume);
  const [effects, setEffects] = useSetting(effectsVolume);
  const [captions, setCaptions] = useSetting(captionsOn);
  return (
    <div className={styles.options}>
      <Toggle
        label={t("sound")}
        hint={t("soundHint")}
        checked={sound}
        onChange={(on) => {
          setSound(on);
          playSound("toggle");
        }}
      />
      <VolumeSlider label={t("music")} volume={music} onChange={setMusic} />
      <VolumeSlider
        label={t("effects")}
        volume={effects}
        onChange={(volume) => {
          setEffects(volume);
          playSound("play");
        }}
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
