// Fills the land that the road and the stops leave free, the largest pieces first.

import { hashText, Random } from "#engine/random.ts";
import { AFLOAT, LANDMARK, LANDS, type ScenerySize } from "../../../theme/tour-art.ts";
import type { Point } from "./curves.ts";
import { type Layout, type Region, ROAD_DROP, ROAD_WIDTH } from "./layout.ts";

export interface Piece extends Point {
  readonly drawing: string;
}

interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

interface Footprint {
  readonly width: number;
  /** The part of its height that must be clear. The rest may hide a little of what is behind it. */
  readonly height: number;
  /** How far it keeps from others of its size, which leaves room for the smaller ones. */
  readonly apart: number;
}

const FOOTPRINTS: Readonly<Record<ScenerySize, Footprint>> = {
  large: { width: 136, height: 128, apart: 70 },
  medium: { width: 64, height: 74, apart: 6 },
  small: { width: 34, height: 24, apart: 44 },
};
const LARGEST_FIRST = ["large", "medium", "small"] as const;

/** The side of the squares in each of which one spot is tried. */
const GRID = 30;
const SEED = hashText("scenery");

/** The same for every visit at one width, and in order from the back to the front. */
export function scatterScenery(layout: Layout): Piece[] {
  const random = new Random({ seed: SEED });
  const route = [
    ...layout.road.map((point) => around(point, ROAD_WIDTH / 2 + 8)),
    ...layout.sites.map(({ x, y }) => ({
      left: x - 136,
      right: x + 136,
      top: y + LANDMARK.top + 30,
      bottom: y + ROAD_DROP + 50,
    })),
    ...layout.regions.map(({ sign }) => around(sign, 200, 56)),
  ];
  const shores = layout.waters.flatMap(({ course, width }) =>
    course.map((point) => around(point, width / 2.4, width / 2 + 8)),
  );
  const borders = layout.regions.flatMap(({ border }) =>
    border.map((point) => around(point, 10, 48)),
  );
  const obstacles = [...route, ...shores, ...borders];
  return [
    ...layout.regions.flatMap((region) => onLand(region, layout.width, obstacles, random)),
    ...afloat(layout, route, random),
  ].sort((a, b) => a.y - b.y);
}

function onLand(region: Region, width: number, obstacles: readonly Box[], random: Random): Piece[] {
  const pieces: Piece[] = [];
  const taken = [...obstacles];
  for (const size of LARGEST_FIRST) {
    const { width: across, height, apart } = FOOTPRINTS[size];
    const drawings = LANDS[region.district].scenery[size];
    // A large piece that the edge of the screen cuts in half is hard to make out.
    const margin = size === "large" ? across / 2 : 0;
    const alike: Box[] = [];
    for (let row = region.bottom; row > region.top + GRID; row -= GRID) {
      const near = taken.filter(({ top, bottom }) => top < row && bottom > row - GRID - height);
      for (let column = margin; column < width - margin; column += GRID) {
        const [x, y] = [column + random.below(GRID) - GRID / 2, row - random.below(GRID)];
        if (size === "medium" && isClearing(x, y)) continue;
        const body = around({ x, y: y - height / 2 }, across / 2, height / 2);
        const isInTheWay = (box: Box): boolean => overlap(box, body);
        if (near.some(isInTheWay) || alike.some(isInTheWay)) continue;
        pieces.push({ x, y, drawing: drawings[alike.length % drawings.length] ?? "" });
        taken.push(body);
        const gap = apart * (0.3 + random.below(10) / 10);
        alike.push(around({ x, y: y - height / 2 }, across / 2 + gap, height / 2 + gap));
      }
    }
  }
  return pieces;
}

/** Trees stand in groves with open ground between them, since an even spread looks like wallpaper. */
function isClearing(x: number, y: number): boolean {
  return Math.sin(x / 95 + 2 * Math.sin(y / 170)) * Math.sin(y / 105 + x / 310) > 0.3;
}

function afloat({ waters }: Layout, route: readonly Box[], random: Random): Piece[] {
  const pieces: Piece[] = [];
  const taken = [...route];
  for (const { x, y } of waters.flatMap(({ course }) => course)) {
    const spot = { x, y: y + random.below(44) - 10 };
    if (taken.some((box) => overlap(box, around(spot, 34, 10)))) continue;
    pieces.push({ ...spot, drawing: AFLOAT[pieces.length % AFLOAT.length] ?? "" });
    taken.push(around(spot, 44 + random.below(60), 56));
  }
  return pieces;
}

function around({ x, y }: Point, across: number, down = across): Box {
  return { left: x - across, right: x + across, top: y - down, bottom: y + down };
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
