import { applyEffects, endAt, mix, type Sound, shape } from "../audio/sound.ts";
import { ALTO, BASS, BURPER, type Ensemble, ensemble, sting, TENOR, TREBLE } from "./ensemble.ts";
import { pat } from "./foley.ts";

/** A toy train's whistle, and a small, cheerful voice. */
export function skip(): Sound {
  const { part, drums, voice } = ensemble({ tempo: 200 });
  return sting(
    1.9,
    [voice(TREBLE, "ay1 m ih0 n d ey1 n jh er0", "r:4 C4:1.5 C4:1.25 E4>F4:2.25 C4>A3:1.75")],
    [part("panFlute", "D5+F5+B5! r:0.5 D5+F5+B5!:2"), drums({ maracas: "XxxxXxxxXxxx" }, 9)],
  );
}

/** A plum drops into perfume. */
export function wild(): Sound {
  const { part } = ensemble({ tempo: 600 });
  return endAt(
    0.9,
    mix(
      part("harp", "C4 F4 G4 Bb4 C5 F5 G5 C6:8"),
      part("celesta", "r:5 G6 C7 F7 G7:8", 4),
      shape(pat(260), () => 0.25),
    ),
  );
}

/** A fanfare, a whoop, and the band's last chord. */
export function win(): Sound {
  const { part, drums, voice } = ensemble({ tempo: 160 });
  return sting(
    3.9,
    [voice(TENOR, "w uw1 hh uw1", "r:6.5 F3>A#3:1.75 D4>F3:3")],
    [
      part("trumpet", "C5:0.5 D5:0.5 F5 D5 G5! F5 A5! r:6 G5 A5!:5"),
      part("brass", "F3+A3+C4:2 Bb3+D4+F4:2 C4+E4+G4 C4+F4+A4! r:6 Gb3+Bb3+E4 F3+A3+D4+G4!:5", 1),
      part("bass", "F2:2 Bb1:2 C2 F2:3 A2:2 G2:2 Gb2 F2!:5", 4),
      part("vibraphone", "r:13 F5:0.5 A5:0.5 C6:0.5 D6:0.5 F6:5", 5),
      drums({ tap: "xxx.xX.....xX", kick: "X....X.......X", crash: ".....x.......X" }, 4),
    ],
  );
}

/** A whoop, on a xylophone's run up. */
export function woohoo(): Sound {
  const { part, voice } = ensemble({ tempo: 240 });
  return sting(
    0.9,
    [voice(ALTO, "w uw1 hh uw1", "r:0.3 C4>F4:2 A4>E4:3.2")],
    [part("xylophone", "C5:0.5 F5:0.5 A5:0.5 r:1 C6!:3", 3)],
  );
}

/** A groan, and a bassoon that sags with it. */
export function doh(): Sound {
  const { part, voice } = ensemble({ tempo: 240 });
  return sting(
    0.8,
    [voice(TENOR, "d ow1", "r:0.6 A3>C3:2.8")],
    [part("bassoon", "r:2.5 C3>G2!:2.5", 3)],
  );
}

const WORDS = "n ah1 m b er0 ey1 t";
const FEEL = { tempo: 150 };

/** A very low, rasping voice, whose pulses are too slow and uneven to be heard as a note. */
function burp({ voice }: Ensemble, melody: string): Sound {
  return applyEffects(voice(BURPER, "b er1 p", melody, -1), "equalizer 650 1o 5");
}

/** One voice and a burp, then a barbershop quartet and a longer burp. */
export function audition(): Sound {
  const stage = ensemble(FEEL);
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
  const stage = ensemble(FEEL);
  const { part, voice } = stage;
  return sting(
    1.9,
    [voice(TENOR, WORDS, "r:0.5 F3:1.4 D3:1.1 G3:2"), burp(stage, "r:5.75 F2>G1:2.75")],
    [part("piano", "Bb2+F3+D4:3 Eb3+Bb3+G4:2.25")],
  );
}
