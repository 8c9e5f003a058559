import { BACKWARD_CAP, SKATEBOARD, SKIN } from "../cast/bart.ts";
import { BEAN, hand, limb } from "../parts/bean.ts";
import { face, type Mood, THROAT } from "../parts/face.ts";
import {
  CREAM,
  DOUGH,
  GOLD,
  GREEN,
  INK,
  LIME,
  NAVY,
  ORANGE,
  PURPLE,
  RED,
  ROSE,
  SLATE,
  STEEL,
  TEAL,
  WHITE,
  WOOD,
  YELLOW,
} from "../parts/palette.ts";
import {
  at,
  bothSides,
  box,
  disc,
  layers,
  line,
  oval,
  patch,
  polar,
  puff,
  type Svg,
  shade,
  shape,
  times,
  tube,
} from "../parts/pen.ts";
import { note, sparkle, twoNotes } from "../parts/props.ts";
import { bush, door, fire, glow, LAMPLIGHT, pennant, pine, plot, star, wall } from "./parts.ts";

const TURF = "#5FB58A";
const ROCK = "#E08A5C";

/** He is going to make it. Probably. */
const GORGE = layers(
  plot(TURF),
  shape("M-56-64L-20-76L14-62L56-72V6H-56Z", "#8A4A5C", 4),
  shape("M-16-72L12-62Q8-14 40 19Q0 25-38 19Q-10-10-16-72Z", "#6FD0F5", 3.5),
  line("M-6-54v18M3-34v18M10 4l5 8M-10 2l-4 9", 3.5, WHITE),
  shape("M-120-84H-44L-54-60L-38-44L-50-22L-36 12Q-88 12-122-2L-114-34L-124-56Z", ROCK),
  shape("M122-72H50L58-52L42-38L54-18L40 12Q88 12 122-2L116-28L126-48Z", ROCK),
  shade(
    "M-64-84H-44L-54-60L-38-44L-50-22L-36 12L-58 11L-70-22L-60-44ZM122-72H102L104-28L100 4L122-2L116-28L126-48Z",
  ),
  line("M-114-56h36M-100-36h36M-108-14h26M66-44h28M74-20h34", 4, "#B5603F"),
  box(-126, -92, 88, 16, 8, GREEN, 4.5),
  box(44, -80, 84, 16, 8, GREEN, 4.5),
  shape("M-120-92Q-76-94-56-124V-92Z", DOUGH, 4),
  line("M104-80v-56", 4),
  box(104, -136, 28, 21, 1, WHITE, 3.5),
  patch("M104-136h9v21h-9v-7h28v-7h-28ZM122-136h9v7h-9ZM122-122h9v7h-9Z", INK),
  line("M-84-140l20-14M-76-166l22-12", 4.5, WHITE),
  at(
    10,
    -166,
    { turn: -12, size: 0.44 },
    limb("M-26 80L-36 112M26 80L36 112M-60 20Q-100 10-108-30M60 20Q100 10 108-30", SKIN),
    at(0, 122, { size: 1.25 }, SKATEBOARD),
    shape(BEAN, SKIN, 9),
    shape("M-74 14Q0 42 75 14C88 70 50 94 0 94S-88 70-74 14Z", WHITE, 8),
    line("M-74 40Q0 70 75 40M-60 70Q0 90 60 70", 10),
    face(["happy", "laugh"]),
    BACKWARD_CAP,
    bothSides(hand(110, -36, "open", { size: 1.2 })),
  ),
  sparkle(84, -196, 0.7, YELLOW),
);

/** The bear got to the tent first. */
const CAMP = layers(
  plot(TURF),
  pine(-78, -22, 1.3, "#2F9A68"),
  pine(76, -40, 1.3, "#2F9A68"),
  pennant(-22, -150, 40, ROSE),
  shape("M-22-150L44-136L104-12L52 4Z", "#E8702A"),
  shape("M-22-150Q-50-60-104 2H56Q6-60-22-150Z", "#FFA53C"),
  at(
    44,
    -86,
    { turn: -24 },
    box(-12, -12, 24, 24, 2, TEAL, 3),
    line("M-16-4h8M-16 5h8M8-4h8M8 5h8", 2.5),
  ),
  shape("M-22-112Q-36-50-68 2H24Q-8-50-22-112Z", INK, 4),
  at(
    -22,
    -34,
    {},
    bothSides(disc(21, -24, 10, WOOD, 4)),
    oval(0, 0, 31, 28, WOOD, 4),
    oval(0, 10, 15, 12, DOUGH, 0),
    line("M-12-6v1M12-6v1", 7),
    oval(0, 5, 6, 4, INK, 0),
    line("M-7 14q7 6 14 0", 3),
    shape("M-17-22Q-8-56 22-44Q12-38 17-22Z", WHITE, 3.5),
    disc(26, -44, 6, RED, 3),
    bothSides(oval(24, 32, 13, 9, WOOD, 4)),
  ),
  glow(84, -16, 50),
  tube("M62 12L106 0M62 0L106 12", WOOD, 7, 3.5),
  fire(84, 2, 0.42),
);

/** The comet is being stared at. */
const OBSERVATORY = layers(
  plot(TURF),
  shape("M-88-196L-30-216L-52-198L-22-194L-54-184L-36-170Z", ORANGE, 3.5),
  star(-90, -188, 22),
  wall(-84, 152, 72, "#B9A5EE"),
  shape("M-86-76C-88-182 72-182 70-76Z", "#EEF3FF"),
  shade("M30-146Q70-124 70-76H44Q50-116 30-146Z"),
  line("M-40-148Q-62-116-58-78", 3, "#A9B4D6"),
  shape("M-12-155Q8-156 24-149Q42-120 40-78H2Q4-124-12-155Z", NAVY, 4),
  at(
    18,
    -108,
    { turn: 50 },
    box(-13, -36, 26, 42, 3, GOLD, 4.5),
    box(-19, -72, 38, 40, 3, "#F0524A", 4.5),
    shape("M-21-70L-29-96H29L21-70Z", GOLD, 4.5),
    oval(0, -100, 31, 20, WHITE, 4.5),
    disc(-8, -102, 13, TEAL, 3),
    disc(-10, -103, 6, INK, 0),
    disc(-14, -101, 3, WHITE, 0),
  ),
  box(-92, -82, 168, 14, 5, "#7A5CC7", 4.5),
  door(-8, 38, 52, LAMPLIGHT),
  disc(-56, -38, 12, LAMPLIGHT, 4) + disc(40, -38, 12, LAMPLIGHT, 4),
  box(-36, -2, 56, 11, 3, STEEL, 4),
  line("M102 4v-36", 5),
  disc(102, -48, 17, ROSE, 4),
  tube("M86-50Q62-34 104-42T118-56", YELLOW, 2, 2.5),
  sparkle(-112, -116, 0.7),
  bush(-106, 8, "#2F9A68"),
);

/** The building is singing along. */
const RECORDING_STUDIO = layers(
  plot(TURF),
  at(
    0,
    -128,
    {},
    disc(0, 0, 50, SLATE),
    line("M-38 0a38 38 0 0 1 76 0M-28 0a28 28 0 0 1 56 0", 2.5, "#8C84A0"),
    disc(0, 0, 17, YELLOW, 3),
  ),
  tube("M-94-96C-104-232 104-232 94-96", TEAL, 11),
  wall(-78, 156, 122, "#FF8FB8"),
  box(-84, -130, 168, 14, 4, CREAM, 4.5),
  bothSides(
    box(92, -106, 26, 56, 12, TEAL),
    box(74, -116, 24, 76, 11, NAVY),
    disc(36, -84, 23, CREAM, 4),
    disc(36, -84, 14, SLATE, 3),
    disc(32, -88, 4, WHITE, 0),
  ),
  door(0, 50, 54, THROAT),
  patch("M-18-2Q0-28 18-2Z", ROSE),
  bothSides(line("M38-12v-26M47-12v-12M56-12v-20M65-12v-8", 5, WHITE)),
  line("M96 12h28M110 12V-8L92-22", 5),
  at(82, -28, { turn: -54 }, box(-10, -15, 20, 30, 10, STEEL, 4), line("M-9 0H9M-4-7h8", 2.5)),
  note(-112, -180, YELLOW, { size: 0.75, turn: -14 }),
  twoNotes(110, -190, LIME, { size: 0.65, turn: 12 }),
);

/** It has a top hat and a monocle, and would rather you did not call. */
const MANSION = layers(
  plot(TURF),
  wall(-104, 208, 84, "#D9CFEA"),
  bothSides(
    box(70, -116, 42, 116, 2, "#EDE6F7"),
    shape("M62-114L91-172L120-114Z", PURPLE),
    disc(91, -178, 7, YELLOW, 3.5),
    shape("M82-72v-20a9 9 0 0 1 18 0v20Z", LAMPLIGHT, 3.5),
    shape("M46-84l6-20h18v20Z", PURPLE, 4),
  ),
  wall(-48, 96, 140, "#EDE6F7"),
  at(
    0,
    -140,
    { turn: -5 },
    shape("M-38 0L-44-70Q0-80 44-70L38 0Z", SLATE),
    shape("M-39-8L-41-26H41L39-8Z", RED, 3.5),
    line("M-30-62l2 26", 5, "#8C84A0"),
    box(-62, -8, 124, 13, 6, SLATE),
  ),
  shape("M-36-108H-10C-10-86-36-86-36-108Z", LAMPLIGHT, 4),
  line("M-40-120l30 8M-22-104v3", 5),
  disc(21, -104, 18, GOLD, 4),
  disc(21, -104, 11, LAMPLIGHT, 3),
  line("M20-103v2", 6),
  line("M38-98q14 20 2 36", 3, GOLD),
  door(0, 40, 62, THROAT),
  bothSides(
    tube("M0 12V-36M14 12V-40M28 12V-36M42 12V-28M0-20H50M0 4H50", YELLOW, 2, 2.5),
    box(62, -20, 60, 28, 10, "#2F9A68", 4),
    box(48, -34, 18, 50, 2, STEEL, 4),
    disc(57, -43, 9, YELLOW, 3.5),
  ),
);

function tower(x: number, size: number, mood: Mood): Svg {
  return at(
    x,
    -8,
    { size },
    shape("M-62 0Q-32-76-42-140H42Q32-76 62 0Z", "#DDE3F2"),
    shape("M-40-124H40L39-106H-39Z", RED, 3.5),
    shade("M22-140H42Q32-76 62 0H36Q16-76 22-140Z"),
    shape(
      "M-46-146H46V-134H30V-120a7 7 0 0 1-14 0V-134H-14V-112a7 7 0 0 1-14 0V-134H-46Z",
      LIME,
      4,
    ),
    at(-2, -52, { size: 0.56 }, face(mood)),
  );
}

/** One tower knows what the other has done. */
const POWER_PLANT = layers(
  glow(0, -104, 116, LIME),
  plot("#8C94B5"),
  puff(
    [
      [-56, -170, 18],
      [-38, -192, 22],
      [-8, -200, 17],
      [-70, -192, 13],
    ],
    "#E4FFA8",
  ),
  puff(
    [
      [62, -146, 15],
      [78, -166, 18],
      [100, -180, 13],
    ],
    "#E4FFA8",
  ),
  tower(62, 0.84, ["anxious", "wobble"]),
  tower(-48, 1.04, ["sly", "smirk"]),
  box(-26, -38, 92, 48, 3, "#5F6BB0"),
  box(-32, -44, 104, 11, 3, YELLOW, 4),
  line(
    times(6, (i) => `M${i * 16 - 18}-43l-5 9`),
    4,
  ),
  at(0, 10, {}, door(-2, 24, 34, LIME)),
  disc(40, -12, 15, YELLOW, 3.5),
  at(
    40,
    -12,
    {},
    patch(
      times(3, (i) => `M0 0L${polar(12, i * 120 + 30)}A12 12 0 0 1 ${polar(12, i * 120 + 90)}Z`),
      INK,
    ),
  ),
  oval(-76, 10, 30, 7, LIME, 3.5),
  at(-106, 2, { turn: -10 }, box(-14, -34, 28, 36, 4, YELLOW, 4), line("M-13-23h26M-13-9h26", 3)),
);

export const HILLS: Record<string, Svg> = {
  gorge: GORGE,
  camp: CAMP,
  observatory: OBSERVATORY,
  "recording-studio": RECORDING_STUDIO,
  mansion: MANSION,
  "power-plant": POWER_PLANT,
};
