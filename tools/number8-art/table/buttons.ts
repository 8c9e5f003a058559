import {
  CREAM,
  DOUGH,
  GOLD,
  GREEN,
  INK,
  RED,
  ROSE,
  SLATE,
  STEEL,
  TEAL,
  VIOLET,
  WHITE,
  YELLOW,
} from "../parts/palette.ts";
import {
  at,
  bothSides,
  box,
  disc,
  faint,
  inside,
  layers,
  line,
  oval,
  patch,
  type Svg,
  shade,
  shape,
  starPath,
} from "../parts/pen.ts";
import { picture } from "../parts/picture.ts";
import { HEART } from "../parts/props.ts";

export const BUTTON_STATES = ["normal", "hover", "active"] as const;
type ButtonState = (typeof BUTTON_STATES)[number];

/**
 * Drawn 200 by 64, about its centre. Between x = -60 and 60 a button is only level stripes, so that
 * a 9-slice can stretch it; anything with a shape stays in the ends.
 */
interface Button {
  outline: string;
  fill: string;
  /** `centre` is the light colour behind the label. */
  details(centre: string): Svg;
  centre: string;
}

const PILL = "M-66-31H66A31 31 0 0 1 66 31H-66A31 31 0 0 1-66-31Z";

function stripe(top: number, bottom: number, fill: string): Svg {
  return patch(`M-100 ${top}H100V${bottom}H-100Z`, fill);
}

export const BUTTONS: Record<string, Button> = {
  donut: {
    outline: PILL,
    fill: DOUGH,
    centre: "#FFC2DD",
    details: (centre) =>
      layers(
        shape(
          "M-104-36H104V4Q96 2 93 11T82 15T71 22T60 21H-60Q-66 21-70 24T-80 17T-92 12T-104 2Z",
          centre,
          3,
        ),
        line("M-62-23H62", 3.5, "#FFE6F1"),
        line("M-83-12l5-5M76 8l6-3", 4.5, TEAL),
        line("M-74 8l4 5M71-17l6 3", 4.5, VIOLET),
        line("M-88 1l6 2M85-8l2 6", 4.5, WHITE),
        line("M-71-7l3 3M70-4l-1 4", 4.5, GOLD),
      ),
  },
  can: {
    outline: "M-78-31H66L80-27A17 27 0 0 1 80 27L66 31H-78C-103 31-103-31-78-31Z",
    fill: RED,
    centre: CREAM,
    details: (centre) =>
      layers(
        shape("M-104-34H-72Q-96 0-72 34H-104Z", STEEL, 3),
        patch("M-62-22H66V22H-62Q-73 0-62-22Z", centre),
        line("M-71-20Q-81 0-71 20", 3.5, GOLD),
        line("M-62-26.5H62", 2.5, "#FF8E7A"),
        shape("M71-34Q53 0 71 34H104V-34Z", STEEL, 3),
        oval(81, 0, 14, 26, WHITE, 3),
        oval(81, -13, 6, 7, SLATE, 0),
        box(74.5, -6, 13, 25, 6.5, STEEL, 3),
        oval(81, 11, 2.5, 3.5, SLATE, 0),
      ),
  },
  hotdog: {
    outline: "M-83-31H83A14 14 0 0 1 86-3Q90 31 60 31H-60Q-90 31-86-3A14 14 0 0 1-83-31Z",
    fill: "#D9452B",
    centre: "#FFDF9E",
    details: (centre) =>
      layers(
        line(`M-80-23q5-5 10 0${"t10 0".repeat(15)}`, 4, YELLOW),
        shape("M-68-15H68Q86-15 86-3H104V34H-104V-3H-86Q-86-15-68-15Z", "#F0A945", 3.5),
        box(-79, -11, 158, 34, 14, centre, 0),
      ),
  },
  rod: {
    outline: "M-97-16H-88V-31H88V-16H97V16H88V31H-88V16H-97Z",
    fill: GREEN,
    centre: "#DDFB94",
    details: (centre) =>
      layers(
        stripe(-23, 22, centre),
        line("M-62-22H62", 3, WHITE),
        bothSides(
          shape("M66-34H104V34H66Z", STEEL, 3.5),
          shape("M72-34H82V34H72Z", YELLOW, 0),
          line("M73-20l8-6M73-6l8-6M73 8l8-6M73 22l8-6", 4),
          line("M88-16V16", 3),
        ),
      ),
  },
  monorail: {
    outline: "M-85-31H60C80-31 97 0 97 16Q97 31 82 31H-85Q-97 31-97 19V-19Q-97-31-85-31Z",
    fill: TEAL,
    centre: "#E6F7FF",
    details: (centre) =>
      layers(
        stripe(-24, 20, centre),
        stripe(20, 25, RED),
        shape("M66-20H100V2H72Q66 2 66-4Z", TEAL, 3),
        box(-88, -18, 20, 20, 5, TEAL, 3),
        disc(86, 12, 4, YELLOW, 2.5),
      ),
  },
  pencil: {
    outline: "M-85-31H64L97 0L64 31H-85Q-97 31-97 19V-19Q-97-31-85-31Z",
    fill: GOLD,
    centre: "#FFE865",
    details: (centre) =>
      layers(
        stripe(-22, 21, centre),
        shape("M64-34Q72-20 64-11Q72 0 64 11Q72 20 64 34H104V-34Z", "#FFE0B0", 3),
        patch("M85-14Q81 0 85 14H100V-14Z", INK),
        shape("M-104-34H-78V34H-104Z", ROSE, 3),
        shape("M-78-34H-64V34H-78Z", STEEL, 3),
        line("M-71-30V30", 2),
      ),
  },
  ticket: {
    outline: "M-97-31H97V-10A10 10 0 0 0 97 10V31H-97V10A10 10 0 0 0-97-10Z",
    fill: VIOLET,
    centre: "#F1E2FF",
    details: (centre) =>
      layers(
        box(-68, -23, 136, 46, 6, centre, 0),
        bothSides(
          at(80, -18, {}, patch(starPath(5, 7, 3), YELLOW)),
          at(80, 18, {}, patch(starPath(5, 7, 3), YELLOW)),
          line("M77-4v.1M77 4v.1", 3, WHITE),
        ),
      ),
  },
  valentine: {
    outline:
      "M-74-31H74Q90-31 89-17Q99-12 95 0Q99 12 89 17Q90 31 74 31H-74Q-90 31-89 17Q-99 12-95 0Q-99-12-89-17Q-90-31-74-31Z",
    fill: ROSE,
    centre: "#FFF0F6",
    details: (centre) =>
      layers(
        box(-82, -23, 164, 46, 14, centre, 0),
        bothSides(at(77, 0, { size: 0.48, turn: 10 }, shape(HEART, RED, 6))),
      ),
  },
};

/** The face rises under the pointer and sinks onto its dark lip when pressed. */
const HEIGHTS: Record<ButtonState, number> = { normal: 37, hover: 34, active: 44 };

export function button(style: Button, state: ButtonState): Svg {
  return picture(
    200,
    80,
    at(100, 46, {}, shape(style.outline, INK, 4)),
    at(
      100,
      HEIGHTS[state],
      {},
      patch(style.outline, style.fill),
      inside(style.outline, style.details(style.centre)),
      state === "hover" ? faint(0.25, patch(style.outline, WHITE)) : "",
      state === "active" ? faint(0.5, shade(style.outline)) : "",
      line(style.outline, 4),
    ),
  );
}
