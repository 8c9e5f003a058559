import type { Random } from "#engine/random.ts";
import { EIGHTHS_IN_A_BAR, type Feel, type Note, timeOf } from "../../audio/score/notation.ts";
import { DRUMS } from "../../audio/studio/instruments.ts";

type Stroke = readonly [drum: number, eighth: number, velocity: number];

const { kick, tap, slap, swirl, pedal, ride } = DRUMS;

// biome-ignore format: a limb a line
const TIME: readonly Stroke[] = [
  [swirl, 0, 62], [swirl, 2, 52], [swirl, 4, 62], [swirl, 6, 52],
  [pedal, 2, 58], [pedal, 6, 58],
  [kick, 0, 36], [kick, 4, 30],
];
// biome-ignore format: one bar
const FILL: readonly Stroke[] = [
  [tap, 4, 52], [tap, 4 + 2 / 3, 44], [tap, 5, 56], [slap, 6, 62], [slap, 7, 70], [kick, 7, 50],
];
const SWING_BEAT = [0, 2, 3, 4, 6, 7];
const MIDDLE_SECTION = 2;

/** The right hand moves to the cymbal for the middle section, and each section ends in a fill. */
export function brushes(bars: number, feel: Feel, chance: Random): Note[] {
  return Array.from({ length: bars }).flatMap((_, bar) => {
    const drum = Math.floor(bar / 8) === MIDDLE_SECTION ? ride : tap;
    const beat = SWING_BEAT.map((eighth): Stroke => [drum, eighth, eighth % 4 === 2 ? 62 : 44]);
    const hand = bar % 8 === 7 ? [...beat.slice(0, 3), ...FILL] : beat;
    const asides: Stroke[] = chance.below(4) === 0 ? [[slap, chance.pick([1, 5]), 38]] : [];
    return [...TIME, ...hand, ...asides].map(([pitch, eighth, velocity]) => ({
      at: timeOf(bar * EIGHTHS_IN_A_BAR + eighth, feel),
      seconds: 55 / feel.tempo,
      pitch,
      velocity,
    }));
  });
}
