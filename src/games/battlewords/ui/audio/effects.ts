// Synthesised in the page, so that even the first click is answered at once, and offline.
import type { Tone } from "#web/sound/synthesiser.ts";

/** The pentatonic scale of D, the music's key, in hertz. None of it jars with the chords. */
const [A2, B2, D3, FS3, A3, B3] = [110, 123.47, 146.83, 185, 220, 246.94];
const [D4, FS4, A4, B4] = [293.66, 369.99, 440, 493.88];
const [D5, E5, FS5, A5, B5] = [587.33, 659.26, 739.99, 880, 987.77];
const [D6, E6, FS6] = [1174.66, 1318.51, 1479.98];

/** Struck glass: the overtones die before the note does. */
function bell(pitch: number, after: number, length: number, volume: number): Tone[] {
  return [
    { pitch, after, length, volume },
    { pitch: 2 * pitch, after, length: length / 2, volume: volume / 4 },
    { pitch: 4 * pitch, after, length: length / 6, volume: volume / 8 },
  ];
}

function peal(pitches: readonly number[], gap: number, length: number, volume: number): Tone[] {
  return pitches.flatMap((pitch, n) => bell(pitch, n * gap, length, volume));
}

/** A ship's horn. A phone's speaker has none of its fundamental, only these overtones. */
function horn(pitch: number, after: number, length: number, volume: number): Tone[] {
  return [1, 0.9, 0.8, 0.55, 0.3, 0.15].map((share, n) => ({
    pitch: pitch * (n + 1),
    after,
    length,
    volume: volume * share,
    attack: 0.03,
  }));
}

/** A bubble rings higher as it nears the surface. */
function bubble(pitch: number, after: number, volume: number): Tone {
  return { pitch, slideTo: 2 * pitch, after, length: 0.14, volume };
}

/** The volumes make them equally loud, except for the refusal and the key, which are quieter. */
export const EFFECTS = {
  /** A splash: the plunge, the spray and the drops that fall back. */
  miss: [
    { pitch: A4, slideTo: D3, length: 0.22, volume: 0.9 },
    { pitch: 2400, slideTo: 500, length: 0.9, wave: "noise", volume: 0.52, attack: 0.025 },
    bubble(D5, 0.1, 0.55),
    bubble(A5, 0.19, 0.35),
    bubble(FS5, 0.29, 0.2),
  ],
  /** A sonar ping, and its echoes. */
  hit: [
    ...bell(A5, 0, 1.6, 1),
    // Slightly sharp, so that the note wavers as if through water.
    { pitch: A5 + 3, length: 1.6, volume: 0.38 },
    { pitch: A5, after: 0.3, length: 1.2, volume: 0.22, attack: 0.02 },
    { pitch: A5, after: 0.6, length: 1.2, volume: 0.07, attack: 0.04 },
  ],
  right: peal([D5, FS5, A5, D6], 0.075, 1.3, 0.5),
  wrong: [...horn(D3, 0, 0.7, 0.49), ...horn(B2, 0.2, 1.3, 0.49)],
  /** It rises and does not come to rest, like a question. */
  hint: peal([B5, E6], 0.11, 1.1, 0.65),
  /** Two knocks on the hull. */
  refused: [...bell(B3, 0, 0.18, 0.9), ...bell(A3, 0.1, 0.22, 0.9)],
  key: [{ ...bubble(A5, 0, 0.6), length: 0.07 }],
  won: [
    ...peal([A4, D5, E5, FS5, A5, B5], 0.09, 1, 0.37),
    ...[D5, A5, D6, FS6].flatMap((pitch) => bell(pitch, 0.6, 3, 0.26)),
    ...horn(D3, 0.6, 3, 0.2),
  ],
  /** A fall to the relative minor, then the sound of a wave. */
  lost: [
    ...peal([B4, A4, FS4, D4], 0.22, 1.5, 0.56),
    ...[B2, FS3].flatMap((pitch) => horn(pitch, 0.9, 2.4, 0.2)),
    { pitch: 900, slideTo: A2, after: 0.6, length: 2.4, wave: "noise", volume: 0.2, attack: 0.4 },
  ],
} satisfies Record<string, readonly Tone[]>;

export type Effect = keyof typeof EFFECTS;
