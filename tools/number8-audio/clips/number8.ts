import { type Sound, treat } from "../../audio/studio/sound.ts";
import { type Session, session, sting } from "./session.ts";
import { ALTO, BASS, BURPER, TENOR } from "./singers.ts";

const WORDS = "n ah1 m b er0 ey1 t";
const FEEL = { tempo: 150 };

/** Pulses too slow and too uneven to be a note, from a throat too big to be a singer's. */
function burp({ voice }: Session, line: string): Sound {
  return treat(voice(BURPER, "b er1 p", line, -1), "equalizer 650 1o 5");
}

/** One voice and a burp, then a barbershop quartet and a longer burp. */
export function audition(): Sound {
  const stage = session(FEEL);
  const { part, voice } = stage;
  return sting(
    3.9,
    [
      voice(TENOR, WORDS, "r:0.5 F3:1.4 D3:1.1 G3:2"),
      burp(stage, "r:5.75 E2>A1:2"),
      voice(TENOR, WORDS, "r:8.75 G3:1.25 A3 Bb3:3"),
      voice(ALTO, WORDS, "r:8.78 Bb3:1.25 C4 D4:3", 5),
      voice(TENOR, WORDS, "r:8.72 E3:1.25 Eb3 F3:3", 7),
      voice(BASS, WORDS, "r:8.75 C3:1.25 F2 Bb2:3", 6),
      burp(stage, "r:14.5 F#2>F1:3.25"),
    ],
    [
      part("piano", "Bb2+F3+D4:3 G2+F3+B3:2 r:3.75 C3+Bb3+E4:1.25 F2+A3+Eb4 Bb2+F3+D4:3"),
      part("xylophone", "r:17.5 F5:0.5 Bb5!", 3),
    ],
  );
}

/** The short form, which follows every other phase's catchphrase. */
export function numberEight(): Sound {
  const stage = session(FEEL);
  const { part, voice } = stage;
  return sting(
    1.9,
    [voice(TENOR, WORDS, "r:0.5 F3:1.4 D3:1.1 G3:2"), burp(stage, "r:5.75 F2>G1:2.75")],
    [part("piano", "Bb2+F3+D4:3 Eb3+Bb3+G4:2.25")],
  );
}
