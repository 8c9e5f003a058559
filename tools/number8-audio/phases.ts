import { atLoudness } from "../audio/loudness.ts";
import { delay, mix, type Sound } from "../audio/sound.ts";
import { ALTO, BASS, ensemble, sting, TENOR } from "./ensemble.ts";
import { chalkStroke } from "./foley.ts";

/** Strings on tiptoe, under a voice that goes up at the end as if it hoped to be believed. */
export function steamedHams(): Sound {
  const { part, voice } = ensemble({ tempo: 150 });
  return sting(
    1.9,
    [voice(TENOR, "s t iy1 m d hh ae1 m z", "r:1.5 D3>C3:2.25 A2>F3:3.25")],
    [
      part("pizzicato", "D3!:0.5 F3:0.5 A3 r Bb3 r A3 r D4+G#4!:2"),
      part("bassoon", "D2 r:3 A2 r:2 D2!", 3),
    ],
  );
}

/** A marching band, and a crowd that grows with each shout. */
export function monorail(): Sound {
  const { part, drums, voice } = ensemble({ tempo: 160 });
  const word = "m aa1 n ax0 r ey1 l";
  return sting(
    2.9,
    [
      voice(TENOR, word, "r:0.5 F3 D3:0.75 F3:1.75"),
      voice(TENOR, word, "r:4.5 G3 Eb3:0.75 G3:1.75"),
      voice(ALTO, word, "r:4.55 Bb3 G3:0.75 Bb3:1.75", 4),
      voice(TENOR, word, "r:8.5 A3 F3 Bb3:3.5"),
      voice(ALTO, word, "r:8.55 C4 A3 D4:3.5", 3),
      voice(BASS, word, "r:8.45 F3 C3 Bb2:3.5", 4),
    ],
    [
      part("brass", "r:2.5 Bb3+D4+F4 r:3 Bb3+Eb4+G4 r:3 D4+F4+Bb4!:3"),
      part("tuba", "r:0.5 Bb1 r F2 r Eb2 r Bb1 r F2 r Bb1!:3", 2),
      delay(0.09, drums({ tap: "x.xxx.xxxxX", kick: "X...X...X.X", crash: "..........x" }, 3)),
    ],
  );
}

/** A banjo roll, hooves and a harmonica. */
export function canyonero(): Sound {
  const { part, drums, voice } = ensemble({ tempo: 180 });
  return sting(
    1.9,
    [voice(TENOR, "k ae1 n y ax0 n eh1 r ow1", "r:1.75 B2>D3:1.75 E3 G3:1.75 D3>B2:1.75")],
    [
      part("banjo", "G3:0.5 B3:0.5 D4:0.5 G4:0.5 r:6 D4:0.5 E4:0.5 G4+B4!:2"),
      part("guitar", "G2:2 G3+B3+D4 D3 C3 G3+C4+E4 D3:2 G2+D3+G3+B3!:3", 6),
      part("harmonica", "r:8 A#4>B4:0.75 D5+G5:2", 2),
      drums({ highBlock: "x.x.x.x.X", lowBlock: ".x.x.x.x" }, 9),
    ],
  );
}

/** A conga line. */
export function salad(): Sound {
  const { part, drums, voice } = ensemble({ tempo: 126 });
  const words = "y uw1 d ow1 n t w ih1 n f r eh1 n d z w ih1 dh s ae1 l ax0 d";
  return sting(
    2.9,
    [voice(TENOR, words, "r:0.5 C3:0.75 E3:1.25 G3:1.25 E3:1.75 D3 A3:1.25 G3>E3:1.75")],
    [
      part("marimba", "C5+E5 G4 C5+E5:0.5 G4 C5+F5 A4:0.5 B4+F5 G4 B4+D5 r:2 C5+E5+G5!:2", 2),
      part("bass", "C2:3 F2:2 G2:4 r C2!:2", 2),
      part("trumpet", "r:9.5 G4:0.5 C5!", 1),
      drums({ highConga: "x.xx..xx.x", lowConga: ".x..xx..X.X", cowbell: "x.x.x.x...X" }),
    ],
  );
}

/** Three strokes of chalk, then a start of surprise. */
export function chalkboard(): Sound {
  const { part, voice } = ensemble({ tempo: 200 });
  const chalk = mix(
    chalkStroke(0.16, 2100, 2500),
    delay(0.18, chalkStroke(0.13, 2600, 2200)),
    delay(0.33, chalkStroke(0.22, 2200, 3100)),
  );
  return sting(
    1.9,
    [voice(ALTO, "ay1 k ax0 r aa1 m b ax0", "r:4 C4>F4:2.25 C4 E4>G4:2.25 D4>A3:1.5")],
    [
      atLoudness(chalk, -23),
      part("guitar", "r:4 E3+G#3+B3+E4!:3 F3+A3+C4+F4!:2.5 E3+G#3+B3+E4!:3"),
      part("xylophone", "r:10.5 B5:0.5 E6!", 4),
    ],
  );
}

/** The whole band gives up. */
export function gameDesign(): Sound {
  const { part, voice } = ensemble({ tempo: 200 });
  return sting(
    0.9,
    [voice(TENOR, "d ow1", "r:0.6 F3>A2:2.4")],
    [part("trombone", "r:3 Bb2>F2!:2.5"), part("tuba", "r:0.5 F2:2.5 Bb1!:2", 8)],
  );
}

/** Two voices and two chords, swinging like a hypnotist's watch. */
export function dentalPlan(): Sound {
  const { part, drums, voice } = ensemble({ tempo: 140 });
  return sting(
    2.9,
    [
      voice(BASS, "d eh1 n t ax0 l p l ae1 n", "r:0.5 D3:1.1 B2:1.15 C3>A2:2"),
      voice(
        ALTO,
        "l iy1 s ax0 n iy1 d z b r ey1 s ih0 z",
        "r:5.75 D4 B3:0.75 B3:1.75 D4:1.5 A3>G3:1.5",
      ),
    ],
    [
      part("celesta", "A4 C5 E5 G#5 E5 C5 G4 B4 D#5 F#5 D#5 B4:2"),
      part("clarinet", "E3:6 D#3:6", 3),
      drums({ highBlock: "x...x...x", lowBlock: "..x...x...x" }, 6),
    ],
  );
}
