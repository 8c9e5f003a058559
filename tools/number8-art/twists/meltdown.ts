import { BURNS } from "../cast/burns.ts";
import { hand, limb, striding } from "../parts/bean.ts";
import { face } from "../parts/face.ts";
import {
  BLUE,
  GREEN,
  LIME,
  ORANGE,
  PURPLE,
  RED,
  SLATE,
  STEEL,
  WHITE,
  YELLOW,
} from "../parts/palette.ts";
import { at, bothSides, box, filled, line, puff, shade, shape, sunburst } from "../parts/pen.ts";
import { numeral } from "../parts/props.ts";
import { ground, playingCard, scene } from "./scene.ts";

/** The tower has boiled over with cards. */
export const MELTDOWN = scene(
  "#F5502A",
  at(140, 130, {}, sunburst(12, 380, ORANGE)),
  ground(SLATE, 258),
  ...[BLUE, YELLOW, RED, GREEN, BLUE].map((fill, i) =>
    at(
      140,
      190,
      { turn: (i - 2) * 22 },
      playingCard(0, -134, { size: 0.86 }, fill, numeral(["3", "7", "12", "5", "9"][i] ?? "")),
    ),
  ),
  shape("M20 276C20 252 70 254 140 254S262 254 262 274S200 290 140 288S20 298 20 276Z", LIME),
  filled(
    "M56 268Q98 200 88 122H192Q182 200 224 268Q140 284 56 268Z",
    STEEL,
    shape("M40 236Q140 254 240 236V254Q140 272 40 254Z", RED, 4),
    shade("M168 120Q162 210 194 290H240V120Z"),
  ),
  at(140, 224, { size: 0.74 }, face(["anxious", "grimace"])),
  shape(
    "M82 122C74 100 104 96 116 104C126 88 156 90 164 104C180 94 206 104 198 124V164C198 176 182 176 182 164V146Q174 136 166 146C164 160 148 160 146 146Q130 136 116 146Q106 140 100 150V182C100 194 82 194 82 182Z",
    LIME,
  ),
  line("M96 116q6-6 14-2M132 110q8-4 16 0", 5, WHITE),
  at(
    308,
    192,
    { size: 0.68 },
    striding(PURPLE, SLATE),
    limb("M-62 30Q-110 10-96-44M62 30Q110 10 96-44", PURPLE),
    at(0, 0, { turn: 7 }, BURNS.body(["anxious", "shout"])),
    bothSides(hand(96, -52, "open", { turn: 6 })),
  ),
  puff(
    [
      [40, 150, 8],
      [28, 186, 5],
      [218, 186, 5],
    ],
    LIME,
    3.5,
  ),
  at(
    358,
    44,
    {},
    line("M-28-14l-9-6M28-14l8-6M-30 6h-10", 5, YELLOW),
    shape("M-17 14V-2C-17-26 17-26 17-2V14Z", RED),
    line("M-7-4q0-6 5-8", 4, WHITE),
    box(-23, 12, 46, 10, 4, STEEL, 4),
  ),
);
