import type { Tone } from "#web/sound/tones.ts";

function melody(pitches: readonly number[], gap: number): Tone[] {
  return pitches.map((pitch, n) => ({ pitch, after: n * gap, length: 0.35, wave: "triangle" }));
}

export const SOUNDS = {
  /** A drop of water. */
  miss: [
    { pitch: 420, slideTo: 140, length: 0.12, volume: 0.7 },
    { pitch: 260, slideTo: 520, after: 0.09, length: 0.08, volume: 0.3 },
  ],
  /** A sonar ping, and its echo. */
  hit: [
    { pitch: 1175, length: 0.5 },
    { pitch: 1175, after: 0.22, length: 0.5, volume: 0.25 },
  ],
  right: melody([587, 740, 880, 1175], 0.07),
  /** A foghorn. */
  wrong: [
    { pitch: 147, length: 0.25, wave: "sawtooth", volume: 0.45 },
    { pitch: 110, after: 0.18, length: 0.45, wave: "sawtooth", volume: 0.45 },
  ],
  won: melody([587, 740, 880, 1175, 880, 1175, 1480], 0.11),
  lost: [{ pitch: 392, slideTo: 98, length: 0.9, wave: "triangle" }],
  refused: [{ pitch: 196, length: 0.1, wave: "square", volume: 0.25 }],
  key: [{ pitch: 880, length: 0.04, volume: 0.3 }],
} satisfies Record<string, readonly Tone[]>;
