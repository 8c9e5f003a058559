import { type ReactNode, useId } from "react";
import { useSharedText } from "../text/text.ts";
import styles from "./VolumeSlider.module.css";

interface Props {
  readonly label: string;
  /** From 0 to 1. */
  readonly volume: number;
  readonly onChange: (volume: number) => void;
}

export function VolumeSlider({ label, volume, onChange }: Props): ReactNode {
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
