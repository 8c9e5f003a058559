import { DRUMS, type Instrument, play } from "../audio/instruments.ts";
import { atLoudness } from "../audio/loudness.ts";
import { type Feel, type Note, parseMelody, timeOf } from "../audio/notation.ts";
import { type Singer, sing } from "../audio/singer.ts";
import { applyEffects, endAt, mix, RATE, type Sound, shape, toMono } from "../audio/sound.ts";

/** Records instruments and voices at one tempo. Each part is at the same loudness, less `quieter` dB. */
export interface Ensemble {
  readonly part: (instrument: Instrument, melody: string, quieter?: number) => Sound;
  /** A character for each eighth: `x` is a stroke, `X` an accent and `.` a rest. */
  readonly drums: (bars: Partial<Record<keyof typeof DRUMS, string>>, quieter?: number) => Sound;
  readonly voice: (singer: Singer, phones: string, melody: string, quieter?: number) => Sound;
}

const LEVEL = -24;
/** How far the band stays under the words, in dB, before it ducks. */
const BAND_UNDER_VOICE = 3;
const DUCK = { gain: 0.42, seconds: 0.06 };

export function ensemble(feel: Feel): Ensemble {
  const level = (sound: Sound, quieter = 0): Sound => atLoudness(sound, LEVEL - quieter);
  const strokes = (drum: string, bar: string): Note[] =>
    [...bar.matchAll(/x/gi)].map(({ 0: stroke, index }) => ({
      at: timeOf(index, feel),
      seconds: 0.1,
      pitch: DRUMS[drum as keyof typeof DRUMS],
      velocity: stroke === "X" ? 108 : 76,
    }));
  return {
    part: (instrument, melody, quieter) =>
      level(toMono(play(instrument, parseMelody(melody, feel))), quieter),
    drums: (bars, quieter) => {
      const notes = Object.entries(bars).flatMap(([drum, bar]) => strokes(drum, bar));
      return level(toMono(play("drums", notes)), quieter);
    },
    voice: (singer, phones, melody, quieter) =>
      level(sing(singer, phones, parseMelody(melody, feel)), quieter),
  };
}

/** Mixes voices with a band, which is turned down while they sing. */
export function sting(seconds: number, voices: readonly Sound[], band: readonly Sound[]): Sound {
  const dry = mix(...voices);
  const words = applyEffects(dry, "highpass 110 equalizer 3200 1.5o 8 pad 0 0.5 reverb 10 70 20");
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

// Two stock synthetic voices at several sizes. None is modelled on anyone in the show.

export const BASS: Singer = { speaker: "awb", size: 1.06 };
export const TENOR: Singer = { speaker: "awb", size: 0.97 };
export const ALTO: Singer = { speaker: "slt", size: 1 };
export const TREBLE: Singer = { speaker: "slt", size: 0.92 };
export const BURPER: Singer = { speaker: "awb", size: 1.12, rasp: 0.4 };
