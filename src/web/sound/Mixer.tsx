import type { ReactNode } from "react";
import { type Setting, useSetting } from "../saved/setting.ts";
import { useSharedText } from "../text/text.ts";
import styles from "./Mixer.module.css";
import { VolumeSlider } from "./VolumeSlider.tsx";

interface Props {
  readonly musicVolume: Setting<number>;
  readonly effectsVolume: Setting<number>;
  /** Comes after the change, so that the game can play a sample of it. */
  readonly onEffectsSet: () => void;
}

/** A game's two volumes. */
export function Mixer({ musicVolume, effectsVolume, onEffectsSet }: Props): ReactNode {
  const t = useSharedText();
  const [music, setMusic] = useSetting(musicVolume);
  const [effects, setEffects] = useSetting(effectsVolume);
  return (
    <div className={styles.mixer}>
      <VolumeSlider label={t("sound.music")} volume={music} onChange={setMusic} />
      <VolumeSlider
        label={t("sound.effects")}
        volume={effects}
        onChange={(volume) => {
          setEffects(volume);
          onEffectsSet();
        }}
      />
    </div>
  );
}
