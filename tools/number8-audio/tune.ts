import type { Loop } from "#web/sound/loop.ts";
import { blow, humanise, seededRandom } from "../audio/expression.ts";
import { type Instrument, play } from "../audio/instruments.ts";
import { atLoudness } from "../audio/loudness.ts";
import { EIGHTHS_IN_A_BAR, type Feel, type Note, parseChanges, timeOf } from "../audio/notation.ts";
import { applyEffects, asLoop, COUNT_IN, MARGIN, mix, type Sound } from "../audio/sound.ts";
import { brushes, comping, walkingBass } from "./rhythm-section.ts";

/** A lead sheet for five players, in four sections of eight bars. */
export interface Tune {
  readonly title: string;
  readonly feel: Feel;
  readonly changes: string;
  /** The bar, counted from 0, at which the bass goes from two notes a bar to four. */
  readonly walksFrom: number;
  readonly saxophone: readonly Note[];
  readonly vibraphone: readonly Note[];
}

const BARS = 32;

/** Where one pass lies in a tune's file. */
export function passOf({ feel }: Tune): Omit<Loop, "url"> {
  return { start: MARGIN, seconds: timeOf(BARS * EIGHTHS_IN_A_BAR, feel) };
}

export function recordTune(tune: Tune): Sound {
  const { feel } = tune;
  const random = seededRandom(tune.title);
  const chords = parseChanges(tune.changes);
  const bass = walkingBass(chords, feel, tune.walksFrom * EIGHTHS_IN_A_BAR, random);
  const ringing = tune.vibraphone.map((note) => ({ ...note, seconds: note.seconds + 0.08 }));

  function take(instrument: Instrument, notes: readonly Note[], pan: number, lag = 0): Sound {
    return play(instrument, humanise(notes, random, COUNT_IN + lag), pan);
  }

  // The balance is set by measurement, since the soundfont's instruments differ widely in level.
  const band = mix(
    atLoudness(
      applyEffects(take("tenorSax", blow(tune.saxophone), 0.2, 0.015), "treble -4 3500"),
      -23,
    ),
    atLoudness(applyEffects(take("vibraphone", ringing, -0.3, 0.006), "tremolo 4.5 28"), -23),
    atLoudness(take("piano", comping(chords, feel, random), 0.35, 0.004), -30),
    // A phone's speaker has none of the bass's fundamentals, only these overtones.
    atLoudness(applyEffects(take("bass", bass, 0, -0.004), "equalizer 700 1.5o 6"), -26),
    atLoudness(take("brushes", brushes(BARS, feel, random), -0.1), -33),
  );
  return asLoop(band, passOf(tune).seconds);
}
