import { noise } from "../audio/studio/noise.ts";
import { mix, type Sound, shape } from "../audio/studio/sound.ts";

/** How high each wave of a pass is. Eleven never fall into step with the bars. */
const HEIGHTS = [0.8, 0.55, 1, 0.6, 0.75, 0.5, 0.95, 0.7, 0.55, 0.9, 0.6];
/** The sea between waves. */
const CALM = 0.22;
/** The seconds for which the end runs on over the start. */
const OVERLAP = 1;

/** A sea that repeats after `seconds`: each wave a low swell, and then the hiss of its foam. */
export function waves(seconds: number): Sound {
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
