// Visits become medians, and medians become ratios to the floor's.

import type { Millis } from "#engine/game.ts";
import type { Language } from "#engine/language.ts";
import { median } from "../rates.ts";
import { percent, type Report } from "../report.ts";
import type { Arrival } from "./stopwatch.ts";
import { kilobytes, seconds } from "./units.ts";
import type { Visit } from "./visit.ts";

/** Medians. What a route does not measure is left out. */
export interface Figures extends Partial<Arrival> {
  readonly inPlayMillis?: Millis;
  readonly medianTapMillis?: Millis;
  /** A visit's slowest, the first tap and those on menus included. */
  readonly slowestTapMillis?: Millis;
  readonly secondVisitMillis?: Millis;
  readonly restingShare?: number;
}

/** Each is a figure of ours over one of the floor's. The floor's is always of a first visit. */
const MEASURES = {
  playable: { title: "Answers", ours: "playableMillis", floor: "playableMillis", most: 2 },
  paint: { title: "First paint", ours: "paintMillis", floor: "paintMillis", most: 0.8 },
  tap: { title: "A tap", ours: "medianTapMillis", floor: "medianTapMillis", most: 1.5 },
  secondVisit: {
    title: "Second visit",
    ours: "secondVisitMillis",
    floor: "playableMillis",
    most: 1,
  },
} as const;

type Measure = keyof typeof MEASURES;
type Ratios = Partial<Record<Measure, number>>;

const MEASURE_NAMES = Object.keys(MEASURES) as Measure[];

/** Each figure is that of the language in which it is worst. */
export interface RouteFigures extends Figures {
  readonly title: string;
  readonly overFloor: Ratios;
  readonly languages: Partial<Record<Language, Figures>>;
}

export function figuresOf(visits: readonly Visit[]): Figures {
  const of = (figure: Exclude<keyof Visit, `${string}Taps`>): number | undefined =>
    medianOfAny(visits.map((visit) => visit[figure]));
  return {
    paintMillis: of("paintMillis"),
    playableMillis: of("playableMillis"),
    requests: of("requests"),
    bytes: of("bytes"),
    javascriptBytes: of("javascriptBytes"),
    inPlayMillis: of("inPlayMillis"),
    medianTapMillis: medianOfAny(visits.flatMap(({ playTaps }) => playTaps)),
    slowestTapMillis: median(visits.map((each) => Math.max(...each.playTaps, ...each.otherTaps))),
    secondVisitMillis: of("secondVisitMillis"),
    restingShare: of("restingShare"),
  };
}

function medianOfAny(figures: readonly (number | undefined)[]): number | undefined {
  const known = figures.filter((figure) => figure !== undefined);
  return known.length > 0 ? median(known) : undefined;
}

export function compare(
  title: string,
  languages: RouteFigures["languages"],
  floor: Figures,
): RouteFigures {
  const worst: Record<string, number> = {};
  for (const [name, figure] of Object.values(languages).flatMap(Object.entries)) {
    if (figure !== undefined) worst[name] = Math.max(worst[name] ?? 0, figure);
  }
  const overFloor: Ratios = {};
  for (const name of MEASURE_NAMES) {
    const [ours, least] = [worst[MEASURES[name].ours], floor[MEASURES[name].floor]];
    if (ours && least) overFloor[name] = ours / least;
  }
  return { title, ...worst, overFloor, languages };
}

/** The range of each measure over the routes, beside its target. */
export function summarise(routes: readonly RouteFigures[]): Report["rows"] {
  const rows: Report["rows"] = {};
  for (const name of MEASURE_NAMES) {
    const { title, most } = MEASURES[name];
    const ratios = routes.flatMap(({ overFloor }) => overFloor[name] ?? []);
    if (ratios.length === 0) continue;
    const range = `${times(Math.min(...ratios))} to ${times(Math.max(...ratios))}`;
    const met = ratios.filter((ratio) => ratio <= most).length;
    rows[title] = {
      measured: `${range}, met by ${met} of ${ratios.length}`,
      target: `at most ${most}× the floor`,
    };
  }
  return rows;
}

const times = (ratio: number): string => `${ratio.toFixed(2)}×`;
const millis = (time: Millis): string => `${Math.round(time)} ms`;

/** In Markdown, ready for the docs. */
export function makeTable(floor: Figures, routes: readonly RouteFigures[]): string {
  const shown = (figure: number | undefined, show: (figure: number) => string): string =>
    figure === undefined ? "–" : show(figure);
  const rowOf = (title: string, figures: Figures, measures: string[]): string[] => [
    title,
    ...measures,
    shown(figures.slowestTapMillis, millis),
    shown(figures.inPlayMillis, seconds),
    shown(figures.restingShare, percent),
    shown(figures.requests, String),
    shown(figures.bytes, kilobytes),
  ];
  const titles = MEASURE_NAMES.map((name) => MEASURES[name].title);
  const floorTimes = MEASURE_NAMES.map((name) => shown(floor[MEASURES[name].ours], millis));
  return markdown([
    ["Route", ...titles, "Slowest tap", "In play", "At rest", "Files", "Bytes"],
    rowOf("The floor", floor, floorTimes),
    ...routes.map((route) => {
      const ratios = MEASURE_NAMES.map((name) => shown(route.overFloor[name], times));
      return rowOf(route.title, route, ratios);
    }),
  ]);
}

function markdown([headings = [], ...rows]: readonly string[][]): string {
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  return [headings, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${widths.map((width, column) => row[column]?.padEnd(width)).join(" | ")} |`)
    .join("\n");
}
