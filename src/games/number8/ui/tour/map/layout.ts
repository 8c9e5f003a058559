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
/** How far lines run past the edges of the map, so that their ends are never seen. */
const BEYOND = 80;
const MOST_COLUMNS = 3;
const COLUMN = { least: 370, most: 560 };
const ROW = 372;
/** How far a row leans towards the side where it turns. */
const LEAN = 84;
/** From the last stop of a row to the outside of its turn. */
const TURN = 188;
/** From the last stop of all to the flags at the end of the road. */
const LAST_STRETCH = 180;
/** How far the stops of a row rise and fall. */
const SWAY = 30;
/** From a district's last row up to its border, and from there to the next district's first. */
const BEFORE_BORDER = 330;
const AFTER_BORDER = 350;
/** Room for the Play button below the first district, and for the sky above the last. */
const FOOT = 90;
const SKY = 440;
/** How far short of a stop the player stands, to leave its name and stars in view. */
const STAND_BACK = 196;

/** Pixels to a unit: a phone is filled by one stop to a row, and a low window still shows two rows. */
export function scaleFor(width: number, height: number): number {
  const roomy = Math.max(0.72, width / 1900);
  return Math.min(width / NARROWEST, roomy, Math.max(0.52, height / 900));
}

/** Stops that the road passes in one direction. */
interface Row {
  /** 1 if the road runs to the right, and -1 if it runs to the left. */
  readonly way: number;
  readonly places: readonly Omit<Site, "reached">[];
  /** The y of the border that the road crosses after this row, if it ends a district. */
  readonly crossing?: number;
}

export function layOut(stops: readonly Stop[], width: number): Layout {
  const { rows, regions } = placeStops(stops, width);
  const rivers = regions
    .filter(({ district }) => LANDS[district].border === "river")
    .map(({ border }) => ({ course: border, width: 104 }));
  const bays = rows.flatMap(({ way, places }) =>
    places.flatMap((place, index) =>
      SEASIDE_STOPS.includes(place.stop.id) ? bay(place, index > 0 ? way : -way, width) : [],
    ),
  );
  const height = SKY - (regions.at(-1)?.top ?? 0);
  return { width, height, regions, waters: [...rivers, ...bays], ...buildRoad(rows) };
}

function placeStops(stops: readonly Stop[], width: number): { rows: Row[]; regions: Region[] } {
  const spare = Math.max(0, width - NARROWEST);
  const columns = Math.min(MOST_COLUMNS, 1 + Math.floor(spare / COLUMN.least));
  const spacing = columns > 1 ? Math.min(COLUMN.most, spare / (columns - 1)) : 0;
  const sway = columns > 1 ? SWAY : 0;
  const reach = LEAN + (spacing * (columns - 1)) / 2;
  const pitch = ROW + 2 * sway;

  const rows: Row[] = [];
  const regions: Region[] = [];
  for (const district of DISTRICTS) {
    const own = stops.filter((stop) => stop.district === district);
    const groups = inRows(own, columns);
    const { border } = LANDS[district];
    const bottom = regions.at(-1)?.top ?? 0;
    const start = Math.min(bottom, -FOOT);
    const firstY = start - AFTER_BORDER - sway;
    const lastY = firstY - pitch * (groups.length - 1);
    // The last landmarks stand against the sky.
    const top = lastY - (border === "horizon" ? BEFORE_BORDER / 2 : BEFORE_BORDER);
    regions.push({
      district,
      bottom,
      top,
      border: wave(-BEYOND, width + BEYOND, top, border === "railway" ? 0 : 20),
      sign: { x: width / 2 + (bottom < 0 ? LEAN * (-1) ** rows.length : 0), y: start - 130 },
    });
    for (const [level, group] of groups.entries()) {
      const way = (-1) ** rows.length;
      const places = group.map((stop, index) => {
        const fromTurn = group.length - 1 - index;
        const column = way > 0 ? columns - 1 - fromTurn : fromTurn;
        return {
          stop,
          x: width / 2 + way * (reach - spacing * fromTurn),
          y: firstY - pitch * level + sway * (-1) ** (column + regions.length),
        };
      });
      rows.push({ way, places, crossing: group === groups.at(-1) ? top : undefined });
    }
  }
  return { rows, regions };
}

function buildRoad(rows: readonly Row[]): Pick<Layout, "road" | "sites"> {
  const road: Point[] = [];
  const sites: Site[] = [];
  const entryY = (rows[0]?.places[0]?.y ?? 0) + ROAD_DROP + 50;
  let last: Waypoint = { x: -BEYOND, y: entryY, heading: { x: 160, y: 0 } };
  function driveTo(next: Waypoint): void {
    road.push(...curveBetween(last, next));
    last = next;
  }

  for (const row of rows) {
    const { way, places, crossing } = row;
    for (const place of places) {
      const y = place.y + ROAD_DROP;
      driveTo({ x: place.x, y, heading: { x: way * (places.length > 1 ? 190 : 130), y: 0 } });
      const reached = road.findLastIndex((at) => Math.hypot(at.x - place.x, at.y - y) > STAND_BACK);
      sites.push({ ...place, reached });
    }
    if (row === rows.at(-1)) {
      driveTo({ ...last, x: last.x + way * LAST_STRETCH, heading: { x: way * 40, y: 0 } });
      break;
    }
    const turn = { x: last.x + way * TURN, y: last.y - TURN, heading: { x: 0, y: -112 } };
    driveTo(turn);
    if (crossing !== undefined) driveTo({ ...turn, x: turn.x - way * 30, y: crossing - 60 });
  }
  return { road, sites };
}

function inRows(stops: readonly Stop[], columns: number): Stop[][] {
  return Array.from({ length: Math.ceil(stops.length / columns) }, (_, row) =>
    stops.slice(row * columns, (row + 1) * columns),
  );
}

/** Water from a landmark to the right edge of the map if `way` is 1, or to the left if it is -1. */
function bay({ x, y }: Point, way: number, width: number): Water[] {
  const toEdge = (start: number): [number, number] =>
    way > 0 ? [start, width + BEYOND] : [-BEYOND, start];
  return [
    { course: wave(...toEdge(x - way * 50), y - 26, 10), width: 124 },
    { course: wave(...toEdge(x + way * 70), y - 104, 14), width: 150 },
  ];
}

export function isInWater({ x, y }: Point, waters: readonly Water[], margin: number): boolean {
  return waters.some(({ course, width }) =>
    course.some((point) => (point.x - x) ** 2 + (point.y - y) ** 2 < (width / 2 + margin) ** 2),
  );
}
