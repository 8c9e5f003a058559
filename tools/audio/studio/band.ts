import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Note } from "../score/notation.ts";
import type { Instrument } from "./instruments.ts";
import { makeMidi } from "./midi.ts";
import { inScratchFolder, run } from "./programs.ts";
import { fromBytes, RATE, type Sound } from "./sound.ts";

const SOUNDFONT = process.env.SOUNDFONT ?? "/usr/share/sounds/sf3/MuseScore_General_Lite.sf3";

const OPTIONS = `
  -n -i -q -r ${RATE} -g 0.6 -C 0 -T raw -O float -o synth.dynamic-sample-loading=1
  -o synth.reverb.room-size=0.45 -o synth.reverb.damp=0.4 -o synth.reverb.level=0.6`;

/** One player in a small room, in stereo. */
export function play(instrument: Instrument, notes: readonly Note[], pan = 0): Sound {
  return inScratchFolder((folder) => {
    const [score, take] = [join(folder, "score.mid"), join(folder, "take.raw")];
    writeFileSync(score, makeMidi(instrument, notes, pan));
    run("fluidsynth", [...OPTIONS.trim().split(/\s+/), "-F", take, SOUNDFONT, score]);
    return fromBytes(readFileSync(take), 2);
  });
}
