// Measures and sets loudness with FFmpeg, and writes the finished MP3.
import { run } from "./programs.ts";
import { fromBytes, RATE, type Sound, shape } from "./sound.ts";

export interface Loudness {
  /** Integrated loudness by EBU R 128, in LUFS. */
  readonly loudness: number;
  /** In dB below full scale, between the samples too. */
  readonly truePeak: number;
}

function asFfmpegInput({ channels }: Sound): string {
  return `-hide_banner -nostats -f f32le -ar ${RATE} -ac ${channels} -i -`;
}

/** One channel counts as played by both speakers, and a short clip is padded to the meter's 0.4 s. */
export function measureLoudness(sound: Sound): Loudness {
  const filters = "apad=whole_dur=0.4,ebur128=peak=true:dualmono=true:framelog=verbose";
  const { log } = run("ffmpeg", `${asFfmpegInput(sound)} -af ${filters} -f null -`, sound.samples);
  const figure = (label: string): number => Number(log.match(`${label}: +(\\S+)`)?.[1]);
  return { loudness: figure(" I"), truePeak: figure("Peak") };
}

export function atLoudness(sound: Sound, loudness: number): Sound {
  const measured = measureLoudness(sound).loudness;
  if (measured <= -70) throw new Error("A silent sound cannot be levelled");
  return amplify(sound, loudness - measured);
}

function amplify(sound: Sound, decibels: number): Sound {
  const gain = 10 ** (decibels / 20);
  return shape(sound, () => gain);
}

export function decode(file: string, channels: Sound["channels"]): Sound {
  const { output } = run("ffmpeg", [
    "-i",
    file,
    ...`-ar ${RATE} -ac ${channels} -f f32le -`.split(" "),
  ]);
  return fromBytes(output, channels);
}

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
export function writeMp3(sound: Sound, file: string, quality = "-b:a 96k"): void {
  const encoding = `-af highpass=35,${LIMITER} -c:a libmp3lame ${quality} -bitexact -y`;
  const args = [...`${asFfmpegInput(sound)} ${encoding}`.split(" "), file];
  let gain = LOUDNESS - measureLoudness(sound).loudness;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    run("ffmpeg", args, amplify(sound, gain).samples);
    const shortfall = LOUDNESS - measureLoudness(decode(file, sound.channels)).loudness;
    if (Math.abs(shortfall) <= TOLERANCE) return;
    gain += shortfall;
  }
  throw new Error(`${file} does not settle at ${LOUDNESS} LUFS`);
}
