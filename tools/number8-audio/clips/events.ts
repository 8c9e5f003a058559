import { endAt, mix, type Sound, shape } from "../../audio/studio/sound.ts";
import { pat } from "./foley.ts";
import { session, sting } from "./session.ts";
import { TENOR, TREBLE } from "./singers.ts";

/** A toy train's whistle, and a small, cheerful voice. */
export function skip(): Sound {
  const { part, drums, voice } = session({ tempo: 200 });
  return sting(
    1.9,
    [voice(TREBLE, "ay1 m ih0 n d ey1 n jh er0", "r:4 C4:1.5 C4:1.25 E4>F4:2.25 C4>A3:1.75")],
    [part("panFlute", "D5+F5+B5! r:0.5 D5+F5+B5!:2"), drums({ maracas: "XxxxXxxxXxxx" }, 9)],
  );
}

/** A plum drops into perfume. */
export function wild(): Sound {
  const { part } = session({ tempo: 600 });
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
  const { part, drums, voice } = session({ tempo: 160 });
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
