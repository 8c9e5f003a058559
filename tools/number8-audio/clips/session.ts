import { type Feel, type Note, parseLine, timeOf } from "../../audio/score/notation.ts";
import { play } from "../../audio/studio/band.ts";
import { DRUMS, type Instrument } from "../../audio/studio/instruments.ts";
import { atLoudness } from "../../audio/studio/loudness.ts";
import { type Singer, sing } from "../../audio/studio/singer.ts";
import { endAt, mix, RATE, type Sound, shape, toMono, treat } from "../../audio/studio/sound.ts";

/** Players and singers who keep one time. Each part comes back equally loud, less `quieter` dB. */
export interface Session {
  readonly part: (instrument: Instrument, line: string, quieter?: number) => Sound;
  /** A character for each eighth: `x` is a stroke, `X` an accent and `.` a rest. */
  readonly drums: (bars: Partial<Record<keyof typeof DRUMS, string>>, quieter?: number) => Sound;
  readonly voice: (singer: Singer, phones: string, line: string, quieter?: number) => Sound;
}

const LEVEL = -24;
/** How far the band stays under the words, in dB, before it ducks. */
const BAND_UNDER_VOICE = 3;
const DUCK = { gain: 0.42, seconds: 0.06 };

export function session(feel: Feel): Session {
  const level = (sound: Sound, quieter = 0): Sound => atLoudness(sound, LEVEL - quieter);
  const strokes = (drum: string, bar: string): Note[] =>
    [...bar.matchAll(/x/gi)].map(({ 0: stroke, index }) => ({
      at: timeOf(index, feel),
      seconds: 0.1,
      pitch: DRUMS[drum as keyof typeof DRUMS],
      velocity: stroke === "X" ? 108 : 76,
    }));
  return {
    part: (instrument, line, quieter) =>
      level(toMono(play(instrument, parseLine(line, feel))), quieter),
    drums: (bars, quieter) => {
      const notes = Object.entries(bars).flatMap(([drum, bar]) => strokes(drum, bar));
      return level(toMono(play("drums", notes)), quieter);
    },
    voice: (singer, phones, line, quieter) =>
      level(sing(singer, phones, parseLine(line, feel)), quieter),
  };
}

/** Words in front of their music, which stands back for as long as they last. */
export function sting(seconds: number, voices: readonly Sound[], band: readonly Sound[]): Sound {
  const dry = mix(...voices);
  const words = treat(dry, "highpass 110 equalizer 3200 1.5o 8 pad 0 0.5 reverb 10 70 20");
  const music = atLoudness(mix(...band), LEVEL - BAND_UNDER_VOICE);
  return endAt(seconds, mix(atLoudness(words, LEVEL), duckUnder(dry, music)));
}

function duckUnder({ samples }: Sound, music: Sound): Sound {
  const voiced = (sample: number): boolean => Math.abs(sample) > 0.005;
  const [from, to] = [samples.findIndex(voiced) / RATE, samples.findLastIndex(voiced) / RATE];
  return shape(music, (time) => {
    const clear = Math.max(0, from - time, time - to) / DUCK.seconds;
    return DUCK.gain + (1 - DUCK.gain) * Math.min(1, clear);
  });
}
