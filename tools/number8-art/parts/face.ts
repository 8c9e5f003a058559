import { ICE, INK, ROSE, WHITE } from "./palette.ts";
import { at, bothSides, disc, faint, layers, line, oval, patch, type Svg, shape } from "./pen.ts";

export const THROAT = "#7A1638";

function openEye(x: number): Svg {
  return (
    oval(x, -42, 9.5, 13.5, INK, 0) +
    disc(x - 3, -48, 4, WHITE, 0) +
    disc(x + 3.5, -36, 1.8, WHITE, 0)
  );
}

const OPEN = openEye(-24) + openEye(24);

const EYES = {
  open: OPEN + bothSides(line("M15-65q9-6 19 0", 4.5)),
  happy: bothSides(line("M13-38q11-18 23 0", 6), line("M15-63q9-6 19 0", 4.5)),
  shut: bothSides(line("M13-44q11 12 23 0", 5.5), line("M14-64q10 0 20 7", 4.5)),
  wink: openEye(-24) + line("M35-50L15-41L35-35", 5.5) + line("M-34-66q9-7 19-1M14-59l20-4", 4.5),
  anxious: OPEN + bothSides(line("M12-68q9 9 24 8", 4.5)),
  cross: OPEN + bothSides(line("M11-52L38-64", 7)),
  sly: layers(
    bothSides(shape("M10-47H39C39-26 10-26 10-47Z", WHITE, 4)),
    patch("M-37-47h16c0 17-16 17-16 0M12-47h16c0 17-16 17-16 0", INK),
    line("M-42-47h34M8-47h34M-36-59l22 2M13-61q10-11 23-5"),
  ),
};

const MOUTHS = {
  smile: line("M-19-15Q0 5 19-15M-23-13l7-5M23-13l-7-5", 4.5),
  laugh: layers(
    patch("M-25-19Q0-13 25-19C25 22-25 22-25-19Z", THROAT),
    patch("M-14 6Q0-8 14 6Q0 17-14 6", ROSE),
    patch("M-24-18H24L22-10Q0-6-22-10Z", WHITE),
    line("M-25-19Q0-15 25-19C25 22-25 22-25-19Z", 4.5),
  ),
  grin:
    shape("M-28-19Q0-11 29-22C26 12-22 13-28-19Z", WHITE, 4.5) +
    line("M-12-15V0M1-15V3M14-17V-2", 2.5),
  smirk: line("M-15-10Q8-1 23-18M19-21l8 5", 4.5),
  wobble: line("M-20-7q5-8 10-2t10 0t10 0t10 2", 4.5),
  tongue: shape("M-2-7C-2 16 21 13 17-12Z", ROSE, 4) + line("M-21-16Q0 2 23-17", 4.5),
  sing:
    oval(0, -4, 14, 17, THROAT, 0) + oval(0, 6, 9, 6, ROSE, 0) + oval(0, -4, 14, 17, "none", 4.5),
  shout: layers(
    patch("M-23 7C-27-29 27-29 23 7Q0 12-23 7Z", THROAT),
    patch("M-13 8Q0-8 13 8Z", ROSE),
    patch("M-15-16Q0-24 15-16V-12H-15Z", WHITE),
    line("M-23 7C-27-29 27-29 23 7Q0 12-23 7Z", 4.5),
  ),
  grimace:
    shape("M-18-17Q0-13 18-17C32-17 32 5 18 4Q0 1-18 4C-32 5-32-17-18-17Z", WHITE, 4.5) +
    line("M-12-15V3M0-14V2M12-15V3", 2.5),
  nervous:
    shape("M-31-19Q0-7 31-19C34 11-34 11-31-19Z", WHITE, 4.5) +
    line("M-16-14V0M0-12V3M16-14V0M-29-9Q0 0 29-9", 2.5),
  blow: line("M8-21q10 10 0 21", 4),
  none: "",
};

export type Mood = readonly [eyes: keyof typeof EYES, mouth: keyof typeof MOUTHS];

function sweat(x: number, y: number, turn = 0): Svg {
  return at(x, y, { turn }, shape("M0-13C12 2 8 9 0 9S-12 2 0-13Z", ICE, 3.5));
}

/** A face centred on (0, -28), where it sits on a bean. */
export function face([eyes, mouth]: Mood): Svg {
  return layers(
    faint(0.55, oval(-42, -21, 11, 7.5, ROSE, 0), oval(42, -21, 11, 7.5, ROSE, 0)),
    EYES[eyes],
    MOUTHS[mouth],
    eyes === "anxious" ? sweat(52, -52, -15) : "",
  );
}
