export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point on a curve, with the direction in which the curve passes and how long it holds it. */
export interface Waypoint extends Point {
  readonly heading: Point;
}

/** The distance between a curve's points, which is short enough for straight steps to look smooth. */
const STEP = 14;

/** The points of a Bézier curve that leaves one waypoint and reaches another, less its first. */
export function curveBetween(from: Waypoint, to: Waypoint): Point[] {
  const steps = Math.ceil((1.2 * Math.hypot(to.x - from.x, to.y - from.y)) / STEP);
  return Array.from({ length: steps }, (_, index) => {
    const t = (index + 1) / steps;
    const along = (axis: keyof Point): number =>
      (1 - t) ** 3 * from[axis] +
      3 * (1 - t) ** 2 * t * (from[axis] + from.heading[axis]) +
      3 * (1 - t) * t ** 2 * (to[axis] - to.heading[axis]) +
      t ** 3 * to[axis];
    return { x: along("x"), y: along("y") };
  });
}

/** A line from `left` to `right` that wanders up to `swing` above and below `y`. */
export function wave(left: number, right: number, y: number, swing: number): Point[] {
  return Array.from({ length: Math.ceil((right - left) / STEP) + 1 }, (_, index) => {
    const x = left + index * STEP;
    return { x, y: y + swing * (0.7 * Math.sin(x / 120 + y) + 0.3 * Math.sin(x / 53 + 2 * y)) };
  });
}

/** For the `d` of an SVG path. */
export function pathThrough(points: readonly Point[]): string {
  return points.map(({ x, y }, i) => `${i ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
}
