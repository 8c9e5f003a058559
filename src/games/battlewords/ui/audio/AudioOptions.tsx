import type { ReactNode } from "react";
import { useSetting } from "#web/saved/setting.ts";
import mixer from "#web/sound/Mixer.module.css";
import { useSoundText } from "#web/sound/text.ts";
import { VolumeSlider } from "#web/sound/VolumeSlider.tsx";
import { effectsVolume, musicVolume } from "./settings.ts";
import { playSound } from "./sounds.ts";

export function AudioOptions(): ReactNode {
  const t = useSoundText();
  const [music, setMusic] = useSetting(musicVolume);
  const [effects, setEffects] = useSetting(effectsVolume);
  return (
    <div className={mixer.mixer}>
      <VolumeSlider label={t("music")} volume={music} onChange={setMusic} />
      <VolumeSlider
        label={t("effects")}
        volume={effects}
        onChange={(volume) => {
          setEffects(volume);
          playSound("miss");
        }}
      />
    </div>
  );
}
