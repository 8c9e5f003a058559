import { type Feel, type Note, parseLine, timeOf } from "../score/notation.ts";
import { play } from "../studio/band.ts";
import { DRUMS, type Instrument } from "../studio/instruments.ts";
import { atLoudness } from "../studio/loudness.ts";
import { type Singer, sing } from "../studio/singer.ts";
import { endAt, mix, type Sound, toMono, treat } from "../studio/sound.ts";

/** Players and singers who keep one time. Each part comes back equally loud, less `quieter` dB. */
export interface Session {
  readonly part: (instrument: Instrument, line: string, quieter?: number) => Sound;
  /** A character for each eighth: `x` is a stroke, `X` an accent and `.` a rest. */
  readonly drums: (bars: Partial<Record<keyof typeof DRUMS, string>>, quieter?: number) => Sound;
  readonly voice: (singer: Singer, phones: string, line: string, quieter?: number) => Sound;
}

const LEVEL = -24;
/** How far the band stays under the words, in dB. */
const BAND_UNDER_VOICE = 6;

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

/** Words in front of their music, which gives up the band of pitches that consonants need. */
export function sting(seconds: number, voices: readonly Sound[], band: readonly Sound[]): Sound {
  const words = treat(
    mix(...voices),
    "highpass 90 equalizer 3000 1.5o 6 pad 0 0.5 reverb 18 60 30",
  );
  const music = treat(mix(...band), "equalizer 2500 1.5o -4");
  return endAt(seconds, mix(atLoudness(words, LEVEL), atLoudness(music, LEVEL - BAND_UNDER_VOICE)));
}
