import type { ReactNode } from "react";
import { Button } from "#web/controls/Button.tsx";
import { useText } from "../../text/text.ts";
import { dealAfter, dealBefore, type Frame } from "./frames.ts";
import styles from "./Transport.module.css";
import type { Playback } from "./usePlayback.ts";

/** Shapes on a 24-unit square. */
const SYMBOLS = {
  previousRound: "M5 6v12M19 6l-9 6 9 6z",
  back: "M15 5l-7 7 7 7-7-7z",
  play: "M8 5l11 7-11 7z",
  pause: "M7 6h2v12H7zM15 6h2v12h-2z",
  forward: "M9 5l7 7-7 7 7-7z",
  nextRound: "M19 6v12M5 6l9 6-9 6z",
};

interface Props {
  readonly frames: readonly Frame[];
  readonly playback: Playback;
}

/** The slider and the keys that move through a replay. */
export function Transport({ frames, playback }: Props): ReactNode {
  const t = useText();
  const { index, playing, seek, toggle } = playback;
  const round = frames[index]?.state.roundNumber;
  return (
    <div className={styles.transport}>
      <input
        type="range"
        max={frames.length - 1}
        value={index}
        aria-label={t("check.replay.scrub")}
        aria-valuetext={t("check.replay.position", {
          round,
          step: index + 1,
          steps: frames.length,
        })}
        onChange={({ target }) => seek(Number(target.value))}
      />
      <Key symbol="previousRound" onPress={() => seek(dealBefore(frames, index))} />
      <Key symbol="back" onPress={() => seek(index - 1)} />
      <Key symbol={playing ? "pause" : "play"} primary onPress={toggle} />
      <Key symbol="forward" onPress={() => seek(index + 1)} />
      <Key symbol="nextRound" onPress={() => seek(dealAfter(frames, index))} />
    </div>
  );
}

interface KeyProps {
  readonly symbol: keyof typeof SYMBOLS;
  readonly primary?: boolean;
  readonly onPress: () => void;
}

function Key({ symbol, primary, onPress }: KeyProps): ReactNode {
  const label = useText()(`check.replay.${symbol}`);
  return (
    <Button primary={primary} aria-label={label} title={label} onClick={onPress}>
      <svg aria-hidden="true" viewBox="0 0 24 24">
        <path d={SYMBOLS[symbol]} />
      </svg>
    </Button>
  );
}
