import { type ReactNode, useId } from "react";
import { type Setting, useSetting } from "../saved/setting.ts";
import { useSharedText } from "../text/text.ts";
import styles from "./Mixer.module.css";

interface Props {
  readonly musicVolume: Setting<number>;
  readonly effectsVolume: Setting<number>;
  /** Called after the effects volume changes, so that the game can play a sample. */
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

interface SliderProps {
  readonly label: string;
  /** From 0 to 1. */
  readonly volume: number;
  readonly onChange: (volume: number) => void;
}

function VolumeSlider({ label, volume, onChange }: SliderProps): ReactNode {
  const t = useSharedText();
  const id = useId();
  const percent = Math.round(volume * 100);
  const reading = percent === 0 ? t("sound.off") : t("sound.percent", { percent });
  return (
    <div className={styles.slider} style={{ "--volume": volume }}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={0}
        max={100}
        step={5}
        value={percent}
        aria-valuetext={reading}
        onChange={(event) => onChange(Number(event.target.value) / 100)}
      />
      <span aria-hidden>{reading}</span>
    </div>
  );
}
