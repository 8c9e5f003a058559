import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { type Browser, chromium } from "playwright-core";
import { startServer } from "#server/server.ts";
import { SERVED_GAMES } from "../../src/app/cli/served-games.ts";
import { findChromium } from "../../tools/find-chromium.js";
import type { Report } from "../report.ts";
import { battleWords } from "./battlewords.ts";
import { home } from "./home.ts";
import { numberWarmer } from "./number-warmer.ts";
import { number8 } from "./number8.ts";
import { measureRoute, type Part, type RouteFigures, SITE } from "./route.ts";
import { kilobytes, seconds } from "./units.ts";

const PARTS: Record<string, Part> = {
  home,
  "number-warmer": numberWarmer,
  battlewords: battleWords,
  number8,
};

const HEADINGS = ["Route", "Requests", "JavaScript", "Playable", "Median tap", "Slowest tap"];

export const GAMES = Object.keys(PARTS);

/** Measures every route in Chromium, or `only` one game's, and prints their table. */
export async function benchPages(only?: string): Promise<Report> {
  await Bun.$`npm run --silent build`;
  const figures: Record<string, object> = {};
  const rows: Report["rows"] = {};
  const table: string[][] = [];

  await withSite(async (browser, url) => {
    for (const [id, part] of Object.entries(PARTS)) {
      if (only !== undefined && id !== only) continue;
      const routes: Record<string, RouteFigures> = {};
      for (const [name, route] of Object.entries(part.routes)) {
        console.error(`${part.title}: ${route.title}…`);
        routes[name] = await measureRoute(route, browser, url);
        table.push([`${part.title}: ${route.title}`, ...cellsOf(routes[name])]);
      }
      const more = await part.measureMore?.({ routes, browser, alone: only !== undefined });
      figures[id] = { ...more?.figures, routes };
      Object.assign(rows, more?.rows);
    }
  });
  console.log(makeTable(table));
  return { figures, rows };
}

async function withSite(measure: (browser: Browser, url: string) => Promise<void>): Promise<void> {
  const data = await mkdtemp(join(tmpdir(), "rumpus-bench-"));
  const place = { host: "127.0.0.1", port: 0, data, site: SITE };
  const log = pino({ level: "error" });
  const server = await startServer({ ...place, games: SERVED_GAMES, env: {}, log });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    await measure(browser, `http://127.0.0.1:${server.port}`);
  } finally {
    await browser.close();
    await server.stop();
    await rm(data, { recursive: true });
  }
}

function cellsOf(figures: RouteFigures): string[] {
  const { requests, javascriptBytes, playableMillis, taps } = figures;
  const tapTimes = [figures.medianTapMillis, figures.slowestTapMillis];
  return [
    `${requests}`,
    kilobytes(javascriptBytes),
    seconds(playableMillis),
    ...tapTimes.map((millis) => (taps > 0 ? `${millis} ms` : "–")),
  ];
}

/** In Markdown, ready for the docs. */
function makeTable(rows: readonly string[][]): string {
  const widths = HEADINGS.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  return [HEADINGS, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${widths.map((width, column) => row[column]?.padEnd(width)).join(" | ")} |`)
    .join("\n");
}
