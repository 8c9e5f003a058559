import type { Portrait } from "../../cast/character.ts";
import { RALPH, SKIN } from "../../cast/ralph.ts";
import { blankBean } from "../../parts/bean.ts";
import { face } from "../../parts/face.ts";
import { ORANGE, PINK, PURPLE, VIOLET, WHITE } from "../../parts/palette.ts";
import { at, bothSides, layers, line, oval, patch, shape } from "../../parts/pen.ts";
import { bow, heart } from "../../parts/props.ts";

/** A bat in a sleepsuit, who is afraid of the dark. */
export const BAT: Portrait = {
  ...RALPH,
  body: (mood) =>
    layers(
      bothSides(
        shape("M60 30Q66-30 98-52Q92-32 102-14Q88-8 94 14Q78 14 74 40Z", PURPLE, 4.5),
        shape("M14-96Q28-134 62-148Q76-108 60-66Z", VIOLET),
        patch("M32-96Q40-120 56-130Q62-106 54-84Z", PINK),
      ),
      blankBean(
        VIOLET,
        oval(0, 72, 42, 36, "#D9BBFF", 4),
        shape(
          "M-3-70Q-18-88-40-78C-66-64-68-22-50-2Q-3 28 44-2C62-22 60-64 34-78Q12-88-3-70Z",
          SKIN,
          4,
        ),
      ),
      at(-3, 0, {}, face(mood)),
      bow(-2, 30, ORANGE),
      line("M-20 26h.1M16 34h.1", 5, WHITE),
    ),
  token: heart(0, 0, ORANGE, { size: 1.25, turn: 12 }),
};
