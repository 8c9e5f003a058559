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
  /** The ground that it keeps from later pieces. */
  readonly depth: number;
  /** How far it keeps from others of its size, which leaves room for the smaller ones. */
  readonly apart: number;
}

const FOOTPRINTS: Readonly<Record<ScenerySize, Footprint>> = {
  large: { width: 136, height: 104, depth: 84, apart: 76 },
  medium: { width: 64, height: 62, depth: 44, apart: 20 },
  small: { width: 34, height: 24, depth: 24, apart: 34 },
};
const LARGEST_FIRST = ["large", "medium", "small"] as const;

/** The side of the squares in each of which one spot is tried. */
const GRID = 30;
const SEED = hashText("scenery");

/** The same for every visit at one width, and in order from the back to the front. */
export function scatterScenery(layout: Layout): Piece[] {
  const random = new Random({ seed: SEED });
  const route = [
    ...layout.road.map((point) => around(point, ROAD_WIDTH / 2 + 4)),
    ...layout.sites.map(({ x, y }) => ({
      left: x - 124,
      right: x + 124,
      top: y + LANDMARK.top + 30,
      bottom: y + ROAD_DROP,
    })),
    ...layout.regions.map(({ sign }) => around(sign, 190, 46)),
  ];
  const shores = layout.waters.flatMap(({ course, width }) =>
    course.map((point) => around(point, width / 2.4, width / 2 + 8)),
  );
  const borders = layout.regions.flatMap(({ border }) =>
    border.map((point) => around(point, 10, 40)),
  );
  const obstacles = [...route, ...shores, ...borders];
  return [
    ...layout.regions.flatMap((region) => onLand(region, layout.width, obstacles, random)),
    ...afloat(layout, route, random),
  ].sort((a, b) => a.y - b.y);
}

function onLand(region: Region, width: number, obstacles: readonly Box[], random: Random): Piece[] {
  const pieces: Piece[] = [];
  const taken: Box[] = [];
  for (const size of LARGEST_FIRST) {
    const { width: across, height, depth, apart } = FOOTPRINTS[size];
    const drawings = LANDS[region.district].scenery[size];
    const alike: Box[] = [];
    for (let row = region.bottom; row > region.top + GRID; row -= GRID) {
      const strip = { left: -Infinity, right: Infinity, top: row - GRID - height, bottom: row + 8 };
      const near = obstacles.filter((box) => overlap(box, strip));
      // A large piece that the edge of the screen cuts in half is hard to make out.
      const margin = size === "large" ? across / 2 : 0;
      for (let column = margin; column < width - margin; column += GRID) {
        const [x, y] = [column + random.below(GRID) - GRID / 2, row - random.below(GRID)];
        const body = {
          left: x - across / 2,
          right: x + across / 2,
          top: y - height,
          bottom: y + 8,
        };
        const base = { ...body, top: y - depth };
        const hits = (box: Box): boolean => overlap(box, base);
        if (near.some((box) => overlap(box, body)) || alike.some(hits) || taken.some(hits))
          continue;
        pieces.push({ x, y, drawing: drawings[alike.length % drawings.length] ?? "" });
        taken.push(base);
        const gap = apart / 2 + random.below(apart);
        alike.push(around({ x, y: y - depth / 2 }, across / 2 + gap, depth / 2 + gap));
      }
    }
  }
  return pieces;
}

function afloat({ waters }: Layout, route: readonly Box[], random: Random): Piece[] {
  return waters
    .flatMap(({ course }) => course.filter((_, index) => index % 7 === 3))
    .map(({ x, y }) => ({ x, y: y + random.below(44) - 10 }))
    .filter((point) => !route.some((box) => overlap(box, around(point, 34, 10))))
    .map((point, index) => ({ ...point, drawing: AFLOAT[index % AFLOAT.length] ?? "" }));
}

function around({ x, y }: Point, across: number, down = across): Box {
  return { left: x - across, right: x + across, top: y - down, bottom: y + down };
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
