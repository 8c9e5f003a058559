import type { Tone } from "#web/sound/synthesiser.ts";
import type { Verdict } from "../../rules/guess.ts";

/** The pitch of a mild thermometer, in hertz. Boiling is an octave up and freezing an octave down. */
const MILD = 523;

/** Notes in semitones above `root`. */
function tune(root: number, notes: readonly number[], beat: number, wave: OscillatorType): Tone[] {
  return notes.map((note, i) => ({
    pitch: root * 2 ** (note / 12),
    after: i * beat,
    length: beat * 2.5,
    wave,
  }));
}

const STEAM: Tone = { pitch: 2500, slideTo: 6000, length: 0.55, attack: 0.15, wave: "noise" };
const WIND: Tone = { pitch: 1100, slideTo: 350, length: 0.7, attack: 0.2, wave: "noise" };

/** A verdict's tune ends on the thermometer's pitch: WARMER climbs to it and COLDER falls to it. */
export function verdictSound(verdict: Verdict, warmth: number): Tone[] {
  const pitch = MILD * 2 ** warmth;
  const volume = Math.abs(warmth) / 4;
  switch (verdict) {
    case "FIRST GUESS":
      return tune(pitch, [0], 0.09, "triangle");
    case "WARMER":
      return [{ ...STEAM, volume }, ...tune(pitch, [-8, -5, 0], 0.08, "triangle")];
    case "COLDER":
      return [{ ...WIND, volume }, ...tune(pitch, [7, 3, 0], 0.11, "triangle")];
    case "SAME":
      return tune(pitch, [0, 0], 0.14, "triangle");
    case "CORRECT":
      return [
        ...tune(MILD, [0, 4, 7, 12, 7, 12, 16, 19, 24], 0.1, "triangle"),
        ...tune(MILD / 2, [0, 7, 12], 0.4, "sine"),
      ];
  }
}

/** It ends on a major chord, so that it does not sound mocking. */
export const LOSS_SOUND: readonly Tone[] = tune(MILD, [7, 5, 4, 0], 0.18, "sine");

/** It waits for the verdict's tune to end. */
export const TURN_SOUND: readonly Tone[] = [
  { pitch: 880, after: 0.7, length: 0.25, volume: 0.25 },
  { pitch: 1319, after: 0.82, length: 0.45, volume: 0.25 },
];

export const KEY_SOUND: readonly Tone[] = [{ pitch: 740, length: 0.05, volume: 0.45 }];
export const REFUSAL_SOUND: readonly Tone[] = [
  { pitch: 196, slideTo: 147, length: 0.2, wave: "square", volume: 0.35 },
];
