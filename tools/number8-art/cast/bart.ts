import { bean, hand, limb, shirt, shoe } from "../parts/bean.ts";
import {
  DOUGH,
  INK,
  LIME,
  ORANGE,
  PURPLE,
  RED,
  ROSE,
  STEEL,
  WHITE,
  WOOD,
  YELLOW,
} from "../parts/palette.ts";
import { at, box, disc, layers, line, shape, tube } from "../parts/pen.ts";
import type { Character } from "./character.ts";

export const SKIN = "#8EDCFF";

export const SLINGSHOT = layers(
  line("M-20-48Q0-10 22-48", 9),
  line("M-20-48Q0-10 22-48", 3.5, ROSE),
  tube("M0 16V-12M-20-50Q-20-16 0-12Q22-16 22-50", WOOD, 8),
);

export const SKATEBOARD = layers(
  disc(-52, 20, 13, YELLOW),
  disc(52, 20, 13, YELLOW),
  line("M-52 20h.1M52 20h.1", 8),
  tube("M-92-12Q-82 0-66 0H66Q82 0 92-12", LIME, 9),
);

export const BACKWARD_CAP = layers(
  shape("M50-92L98-100Q108-98 104-88Q92-74 58-70Z", ORANGE),
  disc(0, -123, 7, PURPLE, 4),
  shape("M-62-70C-64-138 64-138 63-70Q0-86-62-70Z", ORANGE),
  shape("M-20-78C-20-106 16-106 16-78Z", SKIN, 4),
  line("M-20-81H16", 7),
  line("M-46-92q5-13 16-18", 5, "#FFC58A"),
);

/** Scout's honour, in mid-air, with the slingshot in his other hand. */
export const BART: Character = {
  id: "bart",
  name: "Bart",
  moods: {
    red: ["sly", "grin"],
    green: ["wink", "tongue"],
    blue: ["cross", "laugh"],
    yellow: ["sly", "smirk"],
  },
  usualMood: ["wink", "tongue"],
  // More than his real height, to leave room for the peak of his cap.
  height: 147,
  body: (mood) =>
    layers(
      bean(
        SKIN,
        mood,
        shirt(WHITE),
        line("M-90 26Q0 60 90 26M-90 48Q0 82 90 48", 10, INK),
        shape("M-90 66Q0 90 90 66V110H-90Z", PURPLE),
      ),
      at(44, -14, { turn: -28 }, box(-14, -6, 28, 12, 5, DOUGH, 3), line("M-4-5v10M4-5v10", 2)),
      BACKWARD_CAP,
    ),
  scene: (body) =>
    layers(
      line("M-156 104h30M-146 122h34", 5, WHITE),
      at(
        -8,
        -26,
        { turn: -7, size: 0.96 },
        limb("M-26 80Q-50 94-42 108M26 80Q46 92 36 108", SKIN),
        at(-4, 130, {}, SKATEBOARD),
        shoe(-42, 111, RED, { mirror: true }),
        shoe(36, 111, RED),
        limb("M60 30Q104 30 92-16", SKIN),
        limb("M-62 40Q-90 82-122 68", SKIN),
        at(0, 0, { turn: 3 }, body),
        hand(88, -22, "three", { size: 1.1, turn: -4 }),
        at(-126, 58, { turn: -4 }, SLINGSHOT),
        hand(-125, 66, "fist", { turn: -80 }),
      ),
      at(
        52,
        -176,
        { turn: -14 },
        `<path d="M-34 8Q-64 24-84-2" stroke="${WHITE}" stroke-dasharray="2 11"/>`,
        shape("M-30-14L40-12L-20 24L-18 4Z", WHITE, 4),
        shape("M-18 4L40-12L-34 14Z", STEEL, 4),
      ),
    ),
};
