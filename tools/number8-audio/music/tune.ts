import type { Loop } from "#web/sound/seam.ts";
import { chanceFor } from "../../audio/score/chance.ts";
import { parseChanges } from "../../audio/score/chords.ts";
import { EIGHTHS_IN_A_BAR, type Feel, type Note, timeOf } from "../../audio/score/notation.ts";
import { blow, loosen } from "../../audio/score/touch.ts";
import { play } from "../../audio/studio/band.ts";
import type { Instrument } from "../../audio/studio/instruments.ts";
import { asLoop, COUNT_IN, MARGIN } from "../../audio/studio/loop.ts";
import { atLoudness } from "../../audio/studio/loudness.ts";
import { mix, type Sound, treat } from "../../audio/studio/sound.ts";
import { walkingBass } from "./bass.ts";
import { brushes } from "./brushes.ts";
import { comping } from "./comping.ts";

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
  const chance = chanceFor(tune.title);
  const chords = parseChanges(tune.changes);
  const bass = walkingBass(chords, feel, tune.walksFrom * EIGHTHS_IN_A_BAR, chance);
  const ringing = tune.vibraphone.map((note) => ({ ...note, seconds: note.seconds + 0.08 }));

  function take(instrument: Instrument, notes: readonly Note[], pan: number, lag = 0): Sound {
    return play(instrument, loosen(notes, chance, COUNT_IN + lag), pan);
  }

  // The balance is set by measurement, since the soundfont's instruments differ widely in level.
  const band = mix(
    atLoudness(treat(take("tenorSax", blow(tune.saxophone), 0.2, 0.015), "treble -4 3500"), -23),
    atLoudness(treat(take("vibraphone", ringing, -0.3, 0.006), "tremolo 4.5 28"), -23),
    atLoudness(take("piano", comping(chords, feel, chance), 0.35, 0.004), -30),
    // A phone's speaker has none of the bass's fundamentals, only these overtones.
    atLoudness(treat(take("bass", bass, 0, -0.004), "equalizer 700 1.5o 6"), -26),
    atLoudness(take("brushes", brushes(BARS, feel, chance), -0.1), -33),
  );
  return asLoop(band, passOf(tune).seconds);
}
