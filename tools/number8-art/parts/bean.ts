import { face, type Mood } from "./face.ts";
import { INK, WHITE } from "./palette.ts";
import {
  at,
  disc,
  faint,
  filled,
  layers,
  line,
  type Placing,
  type Svg,
  shade,
  shape,
  tube,
} from "./pen.ts";

/** The body that the whole cast shares, about its own centre. Feet stand on y = 130. */
export const BEAN =
  "M2-102C46-102 67-72 68-34C69-8 78 10 78 40C78 76 44 94 0 94C-46 94-77 74-77 38C-77 10-68-8-67-36C-66-74-42-102 2-102Z";

/** Everything below the neck, to be clipped to the body. */
export function shirt(fill: string): Svg {
  return shape("M-90 8Q0 42 90 8V110H-90Z", fill);
}

export function trousers(fill: string): Svg {
  return shape("M-90 60Q0 84 90 60V110H-90Z", fill);
}

/** For a costume that puts the face on last. */
export function blankBean(skin: string, ...clothes: Svg[]): Svg {
  return filled(
    BEAN,
    skin,
    faint(0.6, line("M-53-52Q-50-72-35-83", 7, WHITE)),
    ...clothes,
    shade("M20-104C60-80 52-30 58 0C76 70 10 92-70 66V110H90V-104Z"),
  );
}

export function bean(skin: string, mood: Mood, ...clothes: Svg[]): Svg {
  return layers(blankBean(skin, ...clothes), at(-3, 0, {}, face(mood)));
}

const FINGERS = {
  open: "M-7-3L-14-18M0-4V-24M7-3L13-19M8 6L21 1",
  point: "M-3-4V-28M8-8v1M12-1v1",
  three: "M-7-3L-16-25M0-4V-30M7-3L16-25",
  fist: "M-8-8v1M0-11v1M8-8v1M11 3h1",
};

/** A white glove, fingers upward until it is turned. */
export function hand(x: number, y: number, grip: keyof typeof FINGERS, placing: Placing = {}): Svg {
  const fingers = FINGERS[grip];
  return at(
    x,
    y,
    placing,
    disc(0, 0, 16, INK, 0),
    tube(fingers, WHITE, 9, 4),
    disc(0, 0, 12, WHITE, 0),
    grip === "fist" ? line("M-4-12v7M4-12v7", 2.5) : "",
  );
}

export function limb(d: string, colour: string): Svg {
  return tube(d, colour, 13);
}

/** A shoe with its ankle at (x, y), pointing right until it is mirrored. */
export function shoe(x: number, y: number, fill: string, placing: Placing = {}): Svg {
  return at(
    x,
    y,
    placing,
    shape("M-13-8Q0-3 11-9C30-12 37 0 35 11H-15Q-18 0-13-8Z", fill),
    faint(0.7, line("M17-3q7-1 10 4", 3.5, WHITE)),
  );
}

export function standing(legs: string, shoes: string): Svg {
  return layers(
    limb("M-26 84L-29 114M26 84L29 114", legs),
    shoe(-30, 120, shoes, { mirror: true }),
    shoe(30, 120, shoes),
  );
}

/** One foot planted and the other heel dug in ahead, like a dancer's or a marcher's. */
export function striding(legs: string, shoes: string): Svg {
  return layers(
    limb("M-26 84Q-14 100-24 114M28 82L52 112", legs),
    shoe(-26, 120, shoes, { mirror: true }),
    shoe(56, 117, shoes, { turn: -42 }),
  );
}
