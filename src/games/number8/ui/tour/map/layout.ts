// Where everything on the map goes, in the units of the drawings. The road climbs from the bottom in
// rows of as many stops as fit, and turns round the last stop of each row.

import { LANDS, SEASIDE_STOPS } from "../../../theme/tour-art.ts";
import { DISTRICTS, type District, type Stop } from "../../../tour/stops.ts";
import { curveBetween, type Point, type Waypoint, wave } from "./curves.ts";

/** Where a stop's landmark stands. */
export interface Site extends Point {
  readonly stop: Stop;
  /** The index of the road's point on which the player stands at this stop. */
  readonly reached: number;
}

export interface Region {
  readonly district: District;
  readonly bottom: number;
  readonly top: number;
  /** The line, near `top`, that the district's border follows. */
  readonly border: readonly Point[];
  /** The middle of the sign that names it. */
  readonly sign: Point;
}

/** A stretch of water, as a thick line. */
export interface Water {
  readonly course: readonly Point[];
  readonly width: number;
}

/** The bottom edge is y = 0, and the map rises from there to y = -height. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly sites: readonly Site[];
  readonly road: readonly Point[];
  readonly regions: readonly Region[];
  readonly waters: readonly Water[];
}

export const ROAD_WIDTH = 62;
/** How far the road passes below the foot of a landmark. */
export const ROAD_DROP = 100;

/** The width of a map that has one stop to a row. */
const NARROWEST = 660;
const MOST_COLUMNS = 3;
const COLUMN = { least: 420, most: 560 };
const ROW = 372;
/** How far a row leans towards the side where it turns. */
const LEAN = 84;
/** From the last stop of a row to the outside of its turn. */
const TURN = 188;
/** How far the stops of a row rise and fall. */
const SWAY = 30;
/** From a district's last row up to its border, and from there to the next district's first. */
const BEFORE_BORDER = 330;
const AFTER_BORDER = 350;
/** Room for the Play button below the first district, and for the sky above the last. */
const FOOT = 90;
const SKY = 440;
/** How many of the road's points short of a stop the player stands, to leave its stars in view. */
const STAND_BACK = 13;

/** Pixels to a unit: a phone is filled by one stop to a row, and a low window still shows two rows. */
export function scaleFor(width: number, height: number): number {
  const roomy = Math.max(0.72, width / 1900);
  return Math.min(width / NARROWEST, roomy, Math.max(0.52, height / 900));
}

export function layOut(stops: readonly Stop[], width: number): Layout {
  const spare = Math.max(0, width - NARROWEST);
  const columns = Math.min(MOST_COLUMNS, 1 + Math.floor(spare / COLUMN.least));
  const spacing = columns > 1 ? Math.min(COLUMN.most, spare / (columns - 1)) : 0;
  const reach = LEAN + (spacing * (columns - 1)) / 2;

  const sites: Site[] = [];
  const regions: Region[] = [];
  const waters: Water[] = [];
  const road: Point[] = [];
  /** 1 while the road runs to the right, and -1 while it runs to the left. */
  let way = 1;
  let bottom = -FOOT;
  let last: Waypoint = {
    x: -60,
    y: bottom - AFTER_BORDER + ROAD_DROP + 50,
    heading: { x: 160, y: 0 },
  };

  function driveTo(next: Waypoint): void {
    road.push(...curveBetween(last, next));
    last = next;
  }

  /** Heads up the side of the map at which the last row ended. */
  function climbTo(y: number, inset = 0): void {
    driveTo({ x: width / 2 - way * (reach + TURN - inset), y, heading: { x: 0, y: -112 } });
  }

  for (const district of DISTRICTS) {
    const rows = inRows(
      stops.filter((stop) => stop.district === district),
      columns,
    );
    const sign = { x: width / 2 + (regions.length > 0 ? way * LEAN : 0), y: bottom - 140 };
    let y = bottom - AFTER_BORDER + ROW;
    for (const row of rows) {
      const previous = sites.at(-1);
      if (previous) climbTo(previous.y - 84);
      if (previous && row === rows[0]) climbTo(bottom - 20, 36);
      y -= ROW + (columns > 1 ? SWAY : 0);
      for (const [index, stop] of row.entries()) {
        const x = width / 2 + way * (reach - spacing * (row.length - 1 - index));
        const column = way > 0 ? index : columns - 1 - index;
        const site = { x, y: y + (columns > 1 ? SWAY * (-1) ** column : 0) };
        driveTo({
          x,
          y: site.y + ROAD_DROP,
          heading: { x: way * (columns > 1 ? 170 : 130), y: 0 },
        });
        sites.push({ ...site, stop, reached: road.length - 1 - STAND_BACK });
        if (SEASIDE_STOPS.includes(stop.id))
          waters.push(...bay(site, index > 0 ? way : -way, width));
      }
      way = -way;
    }
    const { border } = LANDS[district];
    const top = y - (border === "horizon" ? BEFORE_BORDER / 2 : BEFORE_BORDER);
    const line = wave(-60, width + 60, top, border === "railway" ? 0 : 20);
    regions.push({ district, bottom: regions.at(-1)?.top ?? 0, top, border: line, sign });
    if (border === "river") waters.push({ course: line, width: 104 });
    bottom = top;
  }
  return { width, height: SKY - bottom, sites, road, regions, waters };
}

function inRows(stops: readonly Stop[], columns: number): Stop[][] {
  return Array.from({ length: Math.ceil(stops.length / columns) }, (_, row) =>
    stops.slice(row * columns, (row + 1) * columns),
  );
}

/** Water from a landmark to the right edge of the map if `way` is 1, or to the left if it is -1. */
function bay({ x, y }: Point, way: number, width: number): Water[] {
  const to = (start: number): [number, number] => (way > 0 ? [start, width + 60] : [-60, start]);
  return [
    { course: wave(...to(x - way * 70), y - 22, 12), width: 130 },
    { course: wave(...to(x + way * 130), y - 110, 14), width: 150 },
  ];
}

export function isInWater({ x, y }: Point, waters: readonly Water[], margin: number): boolean {
  return waters.some(({ course, width }) =>
    course.some((point) => (point.x - x) ** 2 + (point.y - y) ** 2 < (width / 2 + margin) ** 2),
  );
}
