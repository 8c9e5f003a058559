import { run } from "./programs.ts";
import { fromBytes, RATE, type Sound, shape } from "./sound.ts";

export interface Reading {
  /** Integrated loudness by EBU R 128, in LUFS. */
  readonly loudness: number;
  /** In dB below full scale, between the samples too. */
  readonly truePeak: number;
}

export function asFfmpegInput({ channels }: Sound): string {
  return `-hide_banner -nostats -f f32le -ar ${RATE} -ac ${channels} -i -`;
}

/** One channel counts as played by both speakers, and a short clip is padded to the meter's 0.4 s. */
export function meter(sound: Sound): Reading {
  const filters = "apad=whole_dur=0.4,ebur128=peak=true:dualmono=true:framelog=verbose";
  const { log } = run("ffmpeg", `${asFfmpegInput(sound)} -af ${filters} -f null -`, sound.samples);
  const figure = (label: string): number => Number(log.match(`${label}: +(\\S+)`)?.[1]);
  return { loudness: figure(" I"), truePeak: figure("Peak") };
}

export function atLoudness(sound: Sound, loudness: number): Sound {
  const measured = meter(sound).loudness;
  if (measured <= -70) throw new Error("A silent sound cannot be levelled");
  return amplify(sound, loudness - measured);
}

export function amplify(sound: Sound, decibels: number): Sound {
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
