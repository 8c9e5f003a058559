import { RATE, type Sound } from "./sound.ts";

/** Played before the first bar, for the notes that come early. */
export const COUNT_IN = 1;
/** The music that runs on at each end of the pass. `Loop`, in src/web/sound/seam.ts, says why. */
export const MARGIN = 0.5;

/** Folds what rings on past the last bar into the first, then adds the margins. */
export function asLoop({ samples, channels }: Sound, seconds: number): Sound {
  const count = (time: number): number => Math.round(time * RATE) * channels;
  const pass = new Float32Array(count(seconds));
  samples.forEach((sample, index) => {
    pass[index % pass.length] = (pass[index % pass.length] ?? 0) + sample;
  });
  const first = count(COUNT_IN - MARGIN);
  const file = new Float32Array(count(seconds + 2 * MARGIN));
  return { channels, samples: file.map((_, index) => pass[(first + index) % pass.length] ?? 0) };
}
