// The tour's drawings, which tools/number8-art puts in one file, and the look of each district.

import type { District, StopId } from "../tour/stops.ts";
import SHEET from "./tour.svg?url&no-inline";

/** For the `href` of a `<use>`. A landmark has its stop's ID, and all stand on (0, 0). */
export function tourArt(id: string): string {
  return `${SHEET}#${id}`;
}

/** The box that holds any landmark. */
export const LANDMARK = { left: -140, top: -225, width: 280, height: 260 };

/** The map runs an arm of the sea up to these. */
export const SEASIDE_STOPS: readonly StopId[] = ["pier"];

export type ScenerySize = "large" | "medium" | "small";

export interface Land {
  /** The ground's colour where the road enters the district, and where it leaves. */
  readonly ground: readonly [near: string, far: string];
  /** Behind a landmark that is shown away from the map. */
  readonly sky: readonly [high: string, low: string];
  /** What the road crosses to leave the district. */
  readonly border: "river" | "railway" | "cliff" | "horizon";
  /** A piece that is named twice is seen twice as often. */
  readonly scenery: Readonly<Record<ScenerySize, readonly string[]>>;
}

/** The day passes as the road climbs: morning, afternoon, dusk and night. */
export const LANDS: Readonly<Record<District, Land>> = {
  "home-streets": {
    ground: ["#8fd468", "#a9de6e"],
    sky: ["#7ccdf7", "#d2f0fd"],
    border: "river",
    scenery: {
      large: [
        "cottage-pink",
        "washing",
        "cottage-yellow",
        "swing",
        "kennel",
        "cottage-mint",
        "paddling-pool",
        "cottage-yellow",
        "allotment",
      ],
      medium: ["oak", "oak", "apple-tree", "cherry-tree"],
      small: ["daisies", "pinks", "grass", "grass"],
    },
  },
  downtown: {
    ground: ["#f8e2ac", "#f7c98f"],
    sky: ["#8fd3f0", "#fff1c4"],
    border: "railway",
    scenery: {
      large: [
        "offices-lilac",
        "boutique",
        "offices-brick",
        "fountain",
        "offices-blue",
        "bus",
        "boutique",
        "offices-brick",
        "statue",
      ],
      medium: [
        "street-tree",
        "car-red",
        "autumn-tree",
        "street-lamp",
        "street-tree",
        "taxi",
        "cafe-table",
      ],
      small: ["cobbles", "cobbles", "cobbles", "pigeon"],
    },
  },
  "edge-of-town": {
    ground: ["#f5ab8c", "#b97cb0"],
    sky: ["#a873c4", "#ffc08f"],
    border: "cliff",
    scenery: {
      large: ["factory", "caravan", "water-tower", "windmill", "drive-in", "caravan", "factory"],
      medium: ["palm", "dusk-tree", "dusk-rocks", "palm", "dusk-tree", "dusk-lamp"],
      small: ["reeds", "pebbles"],
    },
  },
  hills: {
    ground: ["#4a5c9e", "#324a7d"],
    sky: ["#2c2868", "#6660b8"],
    border: "horizon",
    scenery: {
      large: ["wood", "crag", "cabin", "wood", "saucer", "wood", "crag", "cabin", "wood"],
      medium: ["pine", "spruce", "lantern", "pine", "spruce", "watchful-bush"],
      small: ["fireflies", "heather", "fireflies", "toadstool", "heather"],
    },
  },
};

export const AFLOAT = ["duck", "ripple", "ripple", "yacht", "ripple", "ripple"];
