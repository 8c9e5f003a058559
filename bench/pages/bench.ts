import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { chromium } from "playwright-core";
import { LANGUAGES, type Language } from "#engine/language.ts";
import { startServer } from "#server/server.ts";
import { SERVED_GAMES } from "../../src/app/cli/served-games.ts";
import { findChromium } from "../../tools/find-chromium.js";
import type { Report } from "../report.ts";
import { battleWords } from "./battlewords.ts";
import { compare, figuresOf, makeTable, type RouteFigures, summarise } from "./figures.ts";
import { floor, serveFloor } from "./floor/floor.ts";
import { home } from "./home.ts";
import { numberWarmer } from "./number-warmer.ts";
import { number8 } from "./number8.ts";
import { type Browsers, type Part, type Route, type Visit, visit } from "./visit.ts";

const PARTS: Record<string, Part> = {
  home,
  "number-warmer": numberWarmer,
  battlewords: battleWords,
  number8,
};

export const GAMES = Object.keys(PARTS);

export interface PagesFlags {
  readonly game?: string;
  /** As `GAME/ROUTE`. */
  readonly route?: readonly string[];
  readonly language?: readonly Language[];
  /** For each route, in each language. */
  readonly visits: number;
}

interface Rig {
  readonly browsers: Browsers;
  readonly site: string;
  readonly floorSite: string;
}

/** Measures routes in Chromium against the floor, and prints their table. */
export async function benchPages(flags: PagesFlags): Promise<Report> {
  const wanted = wantedRoutes(flags);
  await Bun.$`npm run --silent build`;
  return withRig(async (rig) => {
    // The floor's visits are spread among ours, so that both see the machine in the same moods.
    const floorVisits: Visit[] = [];
    const measured = [];
    for (const each of wanted) {
      console.error(`${each.title}…`);
      const languages = await visitInTurn(each.route, rig, flags, floorVisits);
      measured.push({ ...each, languages });
    }
    const least = figuresOf(floorVisits);
    const routes = measured.map((each) => ({
      ...each,
      figures: compare(each.title, each.languages, least),
    }));
    const all = routes.map(({ figures }) => figures);
    console.log(makeTable(least, all));

    const figures: Record<string, object> = { floor: least };
    const rows = summarise(all);
    for (const [game, own] of Map.groupBy(routes, (route) => route.game)) {
      const part = flags.route ? undefined : PARTS[game];
      const more = await part?.measureMore?.(rig.browsers.measured, game === flags.game);
      const byName = Object.fromEntries(own.map((route) => [route.name, route.figures]));
      figures[game] = { ...more?.figures, routes: byName };
      Object.assign(rows, more?.rows);
    }
    return { figures, rows };
  });
}

function wantedRoutes(
  flags: PagesFlags,
): { game: string; name: string; title: string; route: Route }[] {
  const all = Object.entries(PARTS).flatMap(([game, part]) =>
    Object.entries(part.routes).map(([name, route]) => {
      return { game, name, id: `${game}/${name}`, title: `${part.title}: ${route.title}`, route };
    }),
  );
  const ids = all.map(({ id }) => id);
  const unknown = flags.route?.find((id) => !ids.includes(id));
  if (unknown) throw new Error(`${unknown} is not one of ${ids.join(", ")}`);
  return all.filter(
    ({ game, id }) => (flags.game ?? game) === game && (flags.route?.includes(id) ?? true),
  );
}

/** Visits the floor and then the route in each language, round after round. */
async function visitInTurn(
  route: Route,
  { browsers, site, floorSite }: Rig,
  { visits: rounds, language: languages = LANGUAGES }: PagesFlags,
  floorVisits: Visit[],
): Promise<RouteFigures["languages"]> {
  const visits = new Map(languages.map((language) => [language, [] as Visit[]]));
  for (let round = 0; round < rounds; round++) {
    const plan = { site: floorSite, language: "en", withRest: floorVisits.length === 0 } as const;
    floorVisits.push(await visit(floor, browsers, plan));
    for (const [language, made] of visits) {
      const withRest = round === 0 && language === languages[0];
      made.push(await visit(route, browsers, { site, language, withRest }));
    }
  }
  return Object.fromEntries([...visits].map(([language, made]) => [language, figuresOf(made)]));
}

async function withRig(measure: (rig: Rig) => Promise<Report>): Promise<Report> {
  const folder = await mkdtemp(join(tmpdir(), "rumpus-bench-"));
  const place = { host: "127.0.0.1", port: 0, data: join(folder, "data"), site: "dist" };
  const log = pino({ level: "error" });
  // Every visit comes from one address.
  const env = { LIMIT_SCALE: "100" };
  const server = await startServer({ ...place, games: SERVED_GAMES, env, log });
  try {
    await using floorServer = await serveFloor(join(folder, "floor"));
    await using measured = await chromium.launch({ executablePath: findChromium() });
    await using friends = await chromium.launch({ executablePath: findChromium() });
    return await measure({
      browsers: { measured, friends },
      site: `http://127.0.0.1:${server.port}`,
      floorSite: floorServer.url.origin,
    });
  } finally {
    await server.stop();
    await rm(folder, { recursive: true });
  }
}
