import type { ReactNode } from "react";
import { Toggle } from "../controls/Toggle.tsx";
import { type Setting, useSetting } from "../saved/setting.ts";
import styles from "./Mixer.module.css";
import { soundOn } from "./speaker.ts";
import { useSoundText } from "./text.ts";
import { VolumeSlider } from "./VolumeSlider.tsx";

interface Props {
  readonly musicVolume: Setting<number>;
  readonly effectsVolume: Setting<number>;
  /** These come after the change, so that the game can play a sample of it. */
  readonly onSwitched: () => void;
  readonly onEffectsSet: () => void;
}

/** The site's sound switch, over a game's two volumes. */
export function Mixer({ musicVolume, effectsVolume, onSwitched, onEffectsSet }: Props): ReactNode {
  const t = useSoundText();
  const [sound, setSound] = useSetting(soundOn);
  const [music, setMusic] = useSetting(musicVolume);
  const [effects, setEffects] = useSetting(effectsVolume);
  return (
    <div className={styles.mixer}>
      <Toggle
        label={t("sound")}
        hint={t("soundHint")}
        checked={sound}
        onChange={(on) => {
          setSound(on);
          onSwitched();
        }}
      />
      <VolumeSlider label={t("music")} volume={music} onChange={setMusic} />
      <VolumeSlider
        label={t("effects")}
        volume={effects}
        onChange={(volume) => {
          setEffects(volume);
          onEffectsSet();
        }}
      />
    </div>
  );
}
