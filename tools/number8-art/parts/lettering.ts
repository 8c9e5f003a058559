import { readFileSync } from "node:fs";
import { create, type Font } from "fontkit";
import { INK } from "./palette.ts";
import { round, type Svg } from "./pen.ts";

const FONT_FILE = "@fontsource/grandstander/files/grandstander-latin-800-normal.woff";
const FONT = create(readFileSync(Bun.resolveSync(FONT_FILE, import.meta.dir))) as Font;

const COMMANDS = {
  moveTo: "m",
  lineTo: "l",
  quadraticCurveTo: "q",
  bezierCurveTo: "c",
  closePath: "z",
};

export interface Lettering {
  fill?: string;
  /** Width of a dark edge outside the letters. */
  edge?: number;
  /** Wider text is condensed to this width. */
  fit?: number;
}

/** Outlines in whole, relative steps of a grid with `grid` steps to the em, which keeps files small. */
function trace(text: string, grid: number): { d: string; left: number; right: number } {
  const run = FONT.layout(text);
  const scale = grid / FONT.unitsPerEm;
  let d = "";
  let advance = 0;
  let pen = [0, 0];
  let start = pen;
  for (const [index, glyph] of run.glyphs.entries()) {
    for (const { command, args } of glyph.path.commands) {
      const points = args.map((value, i) => Math.round((i % 2 ? -value : value + advance) * scale));
      d += COMMANDS[command] + points.map((value, i) => value - (pen[i % 2] ?? 0)).join(" ");
      pen = command === "closePath" ? start : points.slice(-2);
      if (command === "moveTo") start = pen;
    }
    advance += run.positions[index]?.xAdvance ?? 0;
  }
  return { d: d.replaceAll(" -", "-"), left: run.bbox.minX * scale, right: run.bbox.maxX * scale };
}

/** Text as a path, centred on x with its baseline at y. An SVG in an <img> cannot load a font. */
export function letters(
  text: string,
  x: number,
  y: number,
  size: number,
  style: Lettering = {},
): Svg {
  const { fill = INK, edge = 0, fit = Number.POSITIVE_INFINITY } = style;
  const grid = Math.max(80, size * 2.5);
  const { d, left, right } = trace(text, grid);
  const tall = size / grid;
  const wide = Math.min(tall, fit / (right - left));
  const stroke = edge
    ? `stroke-width="${round((2 * edge) / tall)}" paint-order="stroke"`
    : `stroke="none"`;
  const matrix = `${wide.toFixed(3)} 0 0 ${tall.toFixed(3)} ${round(x - (wide * (left + right)) / 2)} ${y}`;
  return `<path transform="matrix(${matrix})" d="${d}" fill="${fill}" ${stroke}/>`;
}
