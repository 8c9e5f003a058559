import { INK } from "./palette.ts";

/** SVG markup. Whatever does not say otherwise inherits the one dark outline from `picture`. */
export type Svg = string;

export const OUTLINE = 5;

export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

function paint(fill: string, outline: number): string {
  if (outline === 0) return `fill="${fill}" stroke="none"`;
  return outline === OUTLINE ? `fill="${fill}"` : `fill="${fill}" stroke-width="${outline}"`;
}

export function shape(d: string, fill: string, outline = OUTLINE): Svg {
  return `<path d="${d}" ${paint(fill, outline)}/>`;
}

/** A fill with no outline. */
export function patch(d: string, fill: string): Svg {
  return shape(d, fill, 0);
}

/** Every shadow is translucent ink, which darkens whatever lies beneath. */
export function shade(d: string): Svg {
  return `<path d="${d}" fill="${INK}" stroke="none" opacity=".17"/>`;
}

export function line(d: string, width = OUTLINE, colour = INK): Svg {
  const stroke = colour === INK ? "" : ` stroke="${colour}"`;
  return `<path d="${d}"${stroke}${width === OUTLINE ? "" : ` stroke-width="${width}"`}/>`;
}

/** A coloured line with an outline, for limbs, cords and handles. */
export function tube(d: string, colour: string, width: number, outline = 4.5): Svg {
  return line(d, width + 2 * outline) + line(d, width, colour);
}

export function disc(x: number, y: number, r: number, fill: string, outline = OUTLINE): Svg {
  return `<circle cx="${round(x)}" cy="${round(y)}" r="${round(r)}" ${paint(fill, outline)}/>`;
}

export function oval(
  x: number,
  y: number,
  rx: number,
  ry: number,
  fill: string,
  outline = OUTLINE,
): Svg {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" ${paint(fill, outline)}/>`;
}

export function box(
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  fill: string,
  outline = OUTLINE,
): Svg {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" ${paint(fill, outline)}/>`;
}

export type Circle = readonly [x: number, y: number, r: number];

/** Overlapping circles that share one outline: smoke, foam, wigs and treetops. */
export function puff(circles: readonly Circle[], fill: string, outline = OUTLINE): Svg {
  const d = circles
    .map(([x, y, r]) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`)
    .join("");
  if (outline === 0) return patch(d, fill);
  return `<path d="${d}" fill="${fill}" stroke-width="${2 * outline}" paint-order="stroke"/>`;
}

export interface Placing {
  /** Degrees clockwise. */
  turn?: number;
  size?: number;
  mirror?: boolean;
}

export function at(x: number, y: number, placing: Placing, ...parts: Svg[]): Svg {
  const { turn = 0, size = 1, mirror = false } = placing;
  const steps = [
    x || y ? `translate(${round(x)} ${round(y)})` : "",
    turn ? `rotate(${round(turn)})` : "",
    mirror ? `scale(${-size} ${size})` : size === 1 ? "" : `scale(${size})`,
  ].join("");
  return steps ? `<g transform="${steps}">${parts.join("")}</g>` : parts.join("");
}

export function layers(...parts: Svg[]): Svg {
  return parts.join("");
}

/** The drawing and its reflection in x = 0. */
export function bothSides(...parts: Svg[]): Svg {
  return layers(...parts, at(0, 0, { mirror: true }, ...parts));
}

export function faint(opacity: number, ...parts: Svg[]): Svg {
  return `<g opacity="${opacity}">${parts.join("")}</g>`;
}

/** Clips to an outline. The id comes from the outline, so `picture` can define each only once. */
export function inside(d: string, ...parts: Svg[]): Svg {
  const id = `c${Bun.hash.crc32(d).toString(36)}`;
  return `<clipPath id="${id}"><path d="${d}"/></clipPath><g clip-path="url(#${id})">${parts.join("")}</g>`;
}

/** A filled outline whose details stop at its edge. */
export function filled(d: string, fill: string, ...details: Svg[]): Svg {
  return layers(patch(d, fill), inside(d, ...details), line(d));
}

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join("");
}

/** "x y" of the point at a distance from the origin, in degrees clockwise from straight up. */
export function polar(distance: number, degrees: number): string {
  const angle = (degrees * Math.PI) / 180;
  return `${round(distance * Math.sin(angle))} ${round(-distance * Math.cos(angle))}`;
}

export function starPath(points: number, outer: number, inner: number): string {
  return `${times(2 * points, (i) => `${i ? "L" : "M"}${polar(i % 2 ? inner : outer, (180 * i) / points)}`)}Z`;
}

export function sunburst(rays: number, reach: number, fill: string): Svg {
  const step = 360 / rays;
  return patch(
    times(rays, (i) => `M0 0L${polar(reach, i * step)}L${polar(reach, (i + 0.5) * step)}Z`),
    fill,
  );
}

/** Swaps the dark outline for a softer one, so that scenery stays behind the cards. */
export function outlinedIn(colour: string, ...parts: Svg[]): Svg {
  return `<g stroke="${colour}">${parts.join("")}</g>`;
}
