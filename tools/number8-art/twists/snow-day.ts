import { runawayTrain } from "../cards/skip.ts";
import { BART } from "../cast/bart.ts";
import { hand, limb } from "../parts/bean.ts";
import { ICE, RED, TEAL, WHITE, WOOD } from "../parts/palette.ts";
import { at, box, disc, line, patch, polar, puff, shape, times, tube } from "../parts/pen.ts";
import { scene } from "./scene.ts";

/** The Skip's train is going nowhere. */
export const SNOW_DAY = scene(
  "#6FBDF5",
  patch("M0 170Q80 110 170 160T400 140V300H0Z", "#B5E0FF"),
  at(
    246,
    170,
    { turn: 7, size: 1.02 },
    runawayTrain(),
    puff(
      [
        [44, -68, 10],
        [62, -78, 13],
        [84, -80, 14],
        [106, -72, 12],
        [120, -62, 8],
      ],
      WHITE,
      4,
    ),
    shape("M56-52l6 22l6-22M92-52l5 16l5-16M108-52l6 26l6-26", ICE, 3),
    shape("M-58-92C-58-136 8-136 8-92Z", TEAL),
    puff([[-25, -132, 11]], WHITE, 4),
    box(-64, -100, 78, 20, 9, WHITE),
  ),
  shape(
    "M-10 250Q50 226 110 240C130 206 160 226 182 222C206 214 214 236 240 228C270 196 300 224 322 206C350 180 384 200 410 210V310H-10Z",
    WHITE,
  ),
  line("M170 262q30-12 60 0M290 250q34-16 66-6", 5, "#B5E0FF"),
  at(
    80,
    200,
    { size: 0.6 },
    tube("M-76 134H70Q104 134 100 106", RED, 9),
    line("M-44 112v20M44 112v20", 8),
    box(-80, 96, 160, 18, 8, WOOD),
    limb("M-62 30Q-104 10-94-40M62 30Q112 0 100-56", "#8EDCFF"),
    BART.body(["happy", "laugh"]),
    shape("M-74 8Q0 38 74 8L76 28Q30 46-30 44L-34 80L-60 76L-54 38L-76 28Z", RED),
    hand(-94, -48, "open", { turn: -10, mirror: true }),
    disc(104, -88, 27, WHITE),
    hand(100, -58, "fist"),
  ),
  ...[
    [36, 40, 1],
    [110, 62, 0.7],
    [168, 28, 0.8],
    [306, 36, 1],
    [370, 76, 0.75],
  ].map(([x = 0, y = 0, size = 1]) =>
    at(
      x,
      y,
      { size },
      line(
        times(3, (i) => `M${polar(16, i * 60)}L${polar(16, i * 60 + 180)}`),
        5,
        WHITE,
      ),
    ),
  ),
  line("M76 26h.1M26 96h.1M162 96h.1M268 22h.1M350 28h.1M384 130h.1M276 62h.1", 8, WHITE),
);
