import type { Part, Route, RouteFigures } from "./route.ts";
import { kilobytes, seconds } from "./units.ts";

const HEADINGS = ["Route", "JavaScript", "Budget", "Playable", "Median tap", "Slowest tap"];

export function rowOf(part: Part, route: Route, figures: RouteFigures): string[] {
  const { javascriptBytes, playableMillis, taps, medianTapMillis, slowestTapMillis } = figures;
  return [
    `${part.title}: ${route.title}`,
    kilobytes(javascriptBytes),
    `${part.budget / 1000} KB${javascriptBytes > part.budget ? ", missed" : ""}`,
    seconds(playableMillis),
    ...[medianTapMillis, slowestTapMillis].map((millis) => (taps > 0 ? `${millis} ms` : "–")),
  ];
}

/** In Markdown, as docs/figures.md has it. */
export function makeTable(rows: readonly string[][]): string {
  const widths = HEADINGS.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  return [HEADINGS, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${widths.map((width, column) => row[column]?.padEnd(width)).join(" | ")} |`)
    .join("\n");
}
