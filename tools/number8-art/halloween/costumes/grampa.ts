import type { Character } from "../../cast/character.ts";
import { GRAMPA, ONION, SKIN, WHISKERS } from "../../cast/grampa.ts";
import { bean, hand, limb, shirt, shoe } from "../../parts/bean.ts";
import { BROWN, GOLD, INK, LIME, PINK, RED, ROSE, WHITE, WOOD } from "../../parts/palette.ts";
import { at, bothSides, box, disc, filled, layers, line, shape, tube } from "../../parts/pen.ts";
import { bow } from "../../parts/props.ts";
import { bat, MIDNIGHT } from "../spooks.ts";

const TEETH_IN_A_GLASS = layers(
  filled("M-32-36H32L26 34H-26Z", WHITE, shape("M-40-24Q-20-30 0-24T40-24V40H-40Z", "#8EDCFF", 3)),
  shape("M-19-4H19L15 20L9 4H-9L-15 20Z", WHITE, 3),
  line("M0-4V4", 2.5),
  shape("M-22-2C-22-20 22-20 22-2Q0-7-22-2Z", ROSE, 3.5),
);

/** A vampire, whose fangs are in the glass. He is sure that it is an onion, not garlic. */
export const VAMPIRE: Character = {
  ...GRAMPA,
  moods: {
    red: ["cross", "sing"],
    green: ["anxious", "sing"],
    blue: ["cross", "wobble"],
    yellow: ["sly", "sing"],
  },
  height: 118,
  body: (mood) =>
    layers(
      bothSides(shape("M0 30L66 20Q76-20 94-72Q60-60 40-56Z", "#B3123F")),
      bean(
        SKIN,
        mood,
        shirt(MIDNIGHT),
        shape("M-32 22L-2 66L28 22Z", WHITE, 4),
        tube("M-90 54Q0 76 90 54", BROWN, 8, 3.5),
        box(4, 56, 20, 17, 3, GOLD, 3.5),
      ),
      shape("M-67-48C-74-128 74-128 68-48Q56-88 30-90Q10-88-2-70Q-14-88-32-90Q-56-88-67-48Z", INK),
      line("M-34-100q14-8 28-7", 4, "#8F86B3"),
      WHISKERS,
      bow(-2, 32, RED, { size: 0.7 }),
    ),
  scene: (body) =>
    layers(
      shape(
        "M-60 10Q-100 20-124 34Q-104 60-108 104Q-86 92-70 116Q-40 100 0 112Q40 98 66 116Q78 96 100 100Q84 40 60 10Z",
        "#B3123F",
      ),
      limb("M-24 84Q-44 98-30 114M28 84Q14 100 32 114", MIDNIGHT),
      shoe(-32, 120, PINK, { mirror: true }),
      shoe(32, 120, PINK),
      limb("M60 34Q116 0 70-112", MIDNIGHT),
      limb("M-62 30Q-96 52-124 26", MIDNIGHT),
      at(-8, 2, { turn: -6 }, body, at(-50, 80, { turn: 14, size: 0.88 }, ONION)),
      at(54, -158, { turn: 8, size: 1.08 }, TEETH_IN_A_GLASS),
      hand(66, -114, "fist", { turn: -20 }),
      tube("M-122 126V28C-122-4-156-4-156 22", WOOD, 8),
      disc(-122, 122, 11, LIME, 4),
      hand(-121, 32, "fist", { turn: -80 }),
      bat(-16, -156, { turn: -16, size: 0.8 }),
    ),
};
