import type { Character } from "../../cast/character.ts";
import { BAR_RAG, HANDSET, MOE, SKIN, TELEPHONE } from "../../cast/moe.ts";
import { bean, hand, limb, shirt, shoe } from "../../parts/bean.ts";
import { BROWN, ICE, INK, PINK, ROSE, VIOLET, WHITE, YELLOW } from "../../parts/palette.ts";
import {
  at,
  bothSides,
  disc,
  faint,
  layers,
  line,
  patch,
  puff,
  shape,
  starPath,
  tube,
} from "../../parts/pen.ts";
import { heart, sparkle } from "../../parts/props.ts";

const WAND = layers(
  tube("M0 16V-56", WHITE, 5, 4),
  at(0, -70, { turn: 12 }, shape(starPath(5, 32, 16), YELLOW)),
);

/** A fairy princess. It was the last costume in the shop, and he does not want to talk about it. */
export const FAIRY: Character = {
  ...MOE,
  height: 140,
  body: (mood) =>
    layers(
      bothSides(
        shape("M50-4C40-80 104-128 102-62Q102-22 76-2C112 8 100 50 60 24Z", ICE, 4.5),
        line("M76-28Q90-50 89-76", 3, WHITE),
      ),
      bean(
        SKIN,
        mood,
        faint(0.22, patch("M-70-14Q-40-24-3-22Q36-24 70-14V30H-70Z", INK)),
        shirt(ROSE),
        line("M-40 0v3M-31 8v3M30 6v3M38-2v3M22 13v2", 2.5),
        heart(4, 42, WHITE, { size: 0.36 }),
      ),
      puff(
        [
          [-76, 74, 16],
          [-52, 82, 17],
          [-26, 87, 17],
          [0, 89, 17],
          [26, 87, 17],
          [52, 82, 17],
          [76, 74, 16],
        ],
        "#FFD3E8",
        4,
      ),
      line("M-54 74l-5 14M-27 78l-3 15M0 80v15M27 78l3 15M54 74l5 14", 3, ROSE),
      tube("M-76 58Q0 80 76 58", VIOLET, 6, 3.5),
      at(4, -4, { size: 0.9 }, BAR_RAG),
      at(
        0,
        -90,
        { turn: -9 },
        shape("M-40 4L-48-30L-22-14L0-42L22-14L48-30L40 4Q0-6-40 4Z", YELLOW),
        puff(
          [
            [-48, -32, 4],
            [0, -44, 5],
            [48, -32, 4],
          ],
          WHITE,
          3.5,
        ),
        disc(0, -15, 7, ROSE, 3),
      ),
    ),
  scene: (body) =>
    layers(
      limb("M-20 90L-14 114M26 90Q56 112 70 104", SKIN),
      shoe(-16, 120, BROWN, { mirror: true }),
      shoe(72, 102, BROWN, { turn: 60, size: 0.9 }),
      limb("M56 36Q112 6 76-88", SKIN),
      limb("M-62 40Q-92 50-110 30", SKIN),
      at(-124, 104, { size: 0.88 }, TELEPHONE),
      line("M-128 76c-22-4-22-20-8-16s-4 10-10-4s14-14 8-6s-8-4-2-14", 3.5),
      at(-8, 0, { turn: -3 }, body),
      at(-122, 20, { mirror: true, turn: 24, size: 0.8 }, HANDSET),
      hand(-122, 24, "fist", { turn: -70, size: 0.8 }),
      at(76, -94, { turn: -10 }, WAND),
      hand(76, -92, "fist", { turn: -80 }),
      sparkle(10, -176, 1.1),
      sparkle(-22, -156, 0.7, PINK),
    ),
};
