import { join } from "node:path";
import { humanise, seededRandom } from "../audio/expression.ts";
import { play } from "../audio/instruments.ts";
import { atLoudness } from "../audio/loudness.ts";
import {
  applyEffects,
  asLoop,
  COUNT_IN,
  MARGIN,
  mix,
  noise,
  type Sound,
  shape,
} from "../audio/sound.ts";
import { PARTS, SECONDS } from "./score.ts";

export const FILE = join(
  import.meta.dirname,
  "../../src/games/battlewords/ui/audio/night-watch.mp3",
);

export const PASS = { start: MARGIN, seconds: SECONDS };

const REVERB = "treble -4 4000 pad 0 4 reverb 75 60 100 100 25 -2";

export function recordNightWatch(): Sound {
  const random = seededRandom("Night Watch");

  function take(player: keyof typeof PARTS, loudness: number, pan: number, lag = 0): Sound {
    return atLoudness(play(player, humanise(PARTS[player], random, COUNT_IN + lag), pan), loudness);
  }

  const band = mix(
    take("piano", -23, 0.1, 0.01),
    take("horn", -24.5, 0.2, -0.02),
    take("flute", -25, 0.15),
    take("celesta", -31, 0.45),
    take("harp", -26, -0.35),
    // The strings take time to sound, so they start early.
    take("strings", -30, 0, -0.12),
  );
  const sea = atLoudness(waves(SECONDS), -34);
  return asLoop(mix(atLoudness(applyEffects(band, REVERB), -21), sea), SECONDS);
}

/** How high each wave of a pass is. There are eleven so that they never line up with the bars. */
const HEIGHTS = [0.8, 0.55, 1, 0.6, 0.75, 0.5, 0.95, 0.7, 0.55, 0.9, 0.6];
/** The level between waves. */
const CALM = 0.22;
/** The seconds for which the end runs on over the start. */
const OVERLAP = 1;

/** A sea that repeats after `seconds`: each wave a low swell, and then the hiss of its foam. */
function waves(seconds: number): Sound {
  function heightAt(time: number): number {
    const count = (time / seconds + 1) * HEIGHTS.length;
    const height = HEIGHTS[Math.floor(count) % HEIGHTS.length] ?? 0;
    // It breaks early, and draws back slowly.
    return CALM + height * Math.sin(Math.PI * (count % 1) ** 0.7) ** 2;
  }

  const length = seconds + OVERLAP;
  const swell = shape(noise(length, "highpass 90 lowpass -1 350 lowpass 1200", 2), heightAt);
  const foam = shape(
    noise(length, "highpass 700 lowpass -1 1500 lowpass 5000", 2),
    (time) => 0.4 * heightAt(time - 0.9) ** 2,
  );
  // Unrelated noises add by power, so these fades keep the overlap level.
  return shape(mix(swell, foam), (time) =>
    Math.sqrt(Math.min(1, time / OVERLAP, (length - time) / OVERLAP)),
  );
}
