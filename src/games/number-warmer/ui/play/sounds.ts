import type { Tone } from "#web/sound/synthesiser.ts";
import type { Verdict } from "../../rules/guess.ts";

function tune(pitches: readonly number[], beat: number, wave: OscillatorType): Tone[] {
  return pitches.map((pitch, i) => ({ pitch, after: i * beat, length: beat * 2.5, wave }));
}

export const VERDICT_SOUNDS: Record<Verdict, readonly Tone[]> = {
  "FIRST GUESS": tune([523], 0.09, "triangle"),
  WARMER: tune([523, 659, 784], 0.08, "triangle"),
  COLDER: tune([784, 622, 466], 0.1, "sine"),
  SAME: tune([587, 587], 0.12, "triangle"),
  CORRECT: tune([523, 659, 784, 1047, 784, 1047, 1319], 0.11, "triangle"),
};

export const COIN_SOUND: readonly Tone[] = [
  { pitch: 1568, slideTo: 2093, length: 0.5, volume: 0.5 },
];
export const KEY_SOUND: readonly Tone[] = [{ pitch: 740, length: 0.05, volume: 0.45 }];
export const REFUSAL_SOUND: readonly Tone[] = [
  { pitch: 196, slideTo: 147, length: 0.2, wave: "square", volume: 0.35 },
];
