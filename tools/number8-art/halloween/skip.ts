import { card, namePlate } from "../cards/frame.ts";
import { cab, chassis, funnel, SKIP_CORNER, TRACK, wheel } from "../cards/skip.ts";
import { driving, valentine } from "../cast/ralph.ts";
import { INK, ORANGE, PINK, PURPLE, VIOLET, WHITE } from "../parts/palette.ts";
import { at, filled, layers, oval, type Svg, shade } from "../parts/pen.ts";
import { BAT } from "./costumes/ralph.ts";
import { graveyard, lantern, MIDNIGHT, wisp } from "./spooks.ts";

/** The same engine, with its boiler under a sheet. */
export function ghostTrain(drawWheel = wheel): Svg {
  return layers(
    funnel(ORANGE),
    at(42, -54, { size: 0.8 }, driving(BAT, VIOLET, valentine(PURPLE, "BOO", "BOO!"))),
    cab(MIDNIGHT, ORANGE),
    chassis(drawWheel),
    filled(
      "M-72-4H-12Q-10 30 0 56Q-12 68-22 56Q-36 72-48 58Q-62 74-74 58Q-92 72-112 56C-104 30-110-4-72-4Z",
      WHITE,
      shade("M-28-8Q-26 40-18 70H10V-8Z"),
    ),
    oval(-84, 20, 5.5, 8, INK, 0),
    oval(-60, 20, 5.5, 8, INK, 0),
    oval(-72, 40, 6, 8, INK, 0),
    lantern(24, 34, { size: 0.46, turn: -6 }),
  );
}

export const GHOST_SMOKE = [-8, 12, 24].map((turn) => wisp(0, 0, { size: 0.8, turn }));

export function ghostTrainCard(): Svg {
  return card(
    PINK,
    graveyard({ base: PINK, ray: "#FBBDDA", glow: "#FFE3F0", floor: "#EE86B7" }),
    TRACK,
    at(148, 254, { turn: -2, size: 0.97 }, ghostTrain()),
    wisp(62, 196, { size: 0.6, turn: -10 }),
    namePlate("Skip you!"),
    SKIP_CORNER,
  );
}
