import { amplify, asFfmpegInput, decode, meter } from "./loudness.ts";
import { run } from "./programs.ts";
import type { Sound } from "./sound.ts";

/** In LUFS. */
const LOUDNESS = -18;
const TOLERANCE = 0.25;
const ATTEMPTS = 8;
/** About -4 dB, which leaves room for the encoder's overshoot and for two sounds at once. */
const LIMITER = "alimiter=limit=0.63:attack=2:release=40:level=false:latency=true";

/**
 * Writes an MP3 at the common loudness. Limiting and encoding both shift it, so the file is what is
 * measured. `quality` is FFmpeg's option for the bit rate.
 */
export function master(sound: Sound, file: string, quality = "-b:a 96k"): void {
  const encoding = `-af highpass=35,${LIMITER} -c:a libmp3lame ${quality} -bitexact -y`;
  const args = [...`${asFfmpegInput(sound)} ${encoding}`.split(" "), file];
  let gain = LOUDNESS - meter(sound).loudness;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    run("ffmpeg", args, amplify(sound, gain).samples);
    const shortfall = LOUDNESS - meter(decode(file, sound.channels)).loudness;
    if (Math.abs(shortfall) <= TOLERANCE) return;
    gain += shortfall;
  }
  throw new Error(`${file} does not settle at ${LOUDNESS} LUFS`);
}
