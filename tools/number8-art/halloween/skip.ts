import { card, namePlate } from "../cards/frame.ts";
import { SKIP_CORNER, TRACK, wheel } from "../cards/skip.ts";
import { face } from "../parts/face.ts";
import { letters } from "../parts/lettering.ts";
import { GOLD, ORANGE, PINK, PURPLE, SLATE, STEEL, WHITE, YELLOW } from "../parts/palette.ts";
import { at, box, disc, filled, layers, line, type Svg, shade, shape } from "../parts/pen.ts";
import { heart } from "../parts/props.ts";
import { graveyard, lantern, wisp } from "./spooks.ts";

/** The same engine, under a sheet. It is more frightened than anyone. */
export function ghostTrain(drawWheel: (radius: number) => Svg = wheel): Svg {
  return layers(
    shape("M-38-40L-54-86H4L-12-40Z", PURPLE),
    box(-60, -98, 70, 17, 7, ORANGE),
    box(-84, 56, 202, 16, 6, SLATE),
    at(76, 66, {}, drawWheel(33)),
    at(14, 78, {}, drawWheel(21)),
    at(-32, 78, {}, drawWheel(21)),
    shape("M-94 56H-58V96H-118Z", GOLD),
    line("M-86 64L-99 94M-72 64L-78 94", 3.5),
    filled(
      "M-50-54Q-10-58 28-46Q30-82 74-82T118-50Q118 10 132 40Q116 54 104 40Q92 60 76 44Q60 66 44 50Q26 72 10 54Q-8 74-24 58Q-44 78-60 60Q-84 76-112 56Q-106 30-108 4C-108-30-84-52-50-54Z",
      WHITE,
      shade("M100-80Q104 0 112 60H140V-80Z"),
      line("M28-46Q34-10 24 24M66 14l2 14", 3.5, STEEL),
    ),
    heart(74, -34, YELLOW, { size: 0.72 }),
    disc(-50, 4, 47, "#FFE3EE", 4),
    at(-52, 28, { size: 0.78 }, face(["anxious", "nervous"])),
    lantern(74, -100, { size: 0.56, turn: 8 }),
  );
}

export const GHOST_SMOKE = [-8, 12, 24].map((turn) => wisp(0, 0, { size: 0.8, turn }));

export function ghostTrainCard(): Svg {
  return card(
    PINK,
    graveyard({ base: PINK, ray: "#FBBDDA", glow: "#FFE3F0", floor: "#EE86B7" }),
    TRACK,
    at(154, 250, { turn: -2, size: 0.97 }, ghostTrain()),
    wisp(160, 120, { size: 0.8, turn: 20 }),
    at(
      218,
      62,
      { turn: 8 },
      letters("BOO", -6, 0, 38, { fill: WHITE, edge: 5 }),
      letters("BOO!", 10, 36, 34, { fill: WHITE, edge: 5 }),
    ),
    namePlate("Skip you!"),
    SKIP_CORNER,
  );
}
