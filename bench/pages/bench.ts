import { type Browser, chromium, type Page } from "playwright-core";
import { findChromium } from "../../tools/find-chromium.js";
import type { Report } from "../report.ts";
import { type Hosting, hostStatically, type Link, type StaticHost } from "../static-host.ts";
import { measureBattleWords } from "./battlewords.ts";
import { measureEndurance } from "./endurance.ts";
import { FRAME_BUDGET, measureFrames } from "./frames.ts";
import { type Loading, measureLoading } from "./loading.ts";
import { measureNumberWarmer } from "./number-warmer.ts";

const BROADBAND: Link = { bitsPerSecond: 10_000_000, roundTrip: 40 };
const PHONE = { viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true };
const VISITS = 5;

const PARTS = {
  "number-warmer": benchNumberWarmer,
  battlewords: benchBattleWords,
  number8: benchNumber8,
};

export const GAMES = Object.keys(PARTS);

const gzipped = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB gzipped`;
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** Measures every game's pages in Chromium, or `only` one game's. */
export async function benchPages(only?: string): Promise<Report> {
  await Bun.$`npm run --silent build`;
  const figures: Record<string, object> = {};
  const rows: Report["rows"] = {};
  for (const [game, measure] of Object.entries(PARTS)) {
    if (only !== undefined && game !== only) continue;
    const part = await measure();
    figures[game] = part.figures;
    Object.assign(rows, part.rows);
  }
  return { figures, rows };
}

async function benchNumberWarmer(): Promise<Report> {
  console.error("Taking each way into Number Warmer…");
  const javascriptBytes = await withBrowser(measureNumberWarmer);
  const { plain, withNumberLine } = javascriptBytes;
  const rows = (["host", "invited", "ai"] as const).map((way) => [
    `Number Warmer: JavaScript before the first move (${way})`,
    {
      measured: `${gzipped(plain[way])}; with the number line, ${gzipped(withNumberLine[way])}`,
      target: "at most 150 KB",
    },
  ]);
  return { figures: { javascriptBytes }, rows: Object.fromEntries(rows) };
}

async function benchBattleWords(): Promise<Report> {
  console.error("Clicking on BattleWords…");
  const battlewords = await inNewBrowser(measureBattleWords, {
    folder: () => "dist",
    routes: ["battlewords"],
  });

  return {
    figures: battlewords,
    rows: {
      "BattleWords: JavaScript before the first move": {
        measured: gzipped(battlewords.javascriptBytes),
        target: "at most 150 KB",
      },
      "BattleWords: click to answer": {
        measured: `median ${battlewords.medianMillis.toFixed(1)} ms, p95 ${battlewords.p95Millis.toFixed(1)} ms, of ${battlewords.clicks}`,
        target: `within ${FRAME_BUDGET} ms`,
      },
    },
  };
}

/** Number 8 is measured on its static site. */
async function benchNumber8(): Promise<Report> {
  await Bun.$`npm run --silent build:pages`;
  console.error(`Loading the site ${VISITS} times…`);
  const visits: Loading[] = [];
  while (visits.length < VISITS)
    visits.push(await inNewBrowser(measureLoading, { link: BROADBAND }));
  visits.sort((one, other) => one.playableMillis - other.playableMillis);
  const loading = visits[Math.floor(VISITS / 2)] as Loading;

  console.error("Timing frames…");
  const frames = await inNewBrowser((page, { url }) => measureFrames(page, url));

  console.error("Playing ten games…");
  const games = await inNewBrowser((page, { url }) => measureEndurance(page, url));

  return {
    figures: { ...loading, frames, games },
    rows: {
      "Number 8: JavaScript before the first move": {
        measured: gzipped(loading.javascriptBytes),
        target: "at most 230 KB",
      },
      "Playable at 10 Mbit/s": {
        measured: `${(loading.playableMillis / 1000).toFixed(2)} s, the median of ${VISITS}`,
        target: "within 3 s",
      },
      [`Moving frames within ${FRAME_BUDGET} ms`]: {
        measured: `${percent(frames.moving)} of ${frames.frames} (still: ${percent(frames.still)})`,
        target: "at least 95%",
      },
      "Heap after each game, MB": {
        measured: games.map(({ heapBytes }) => (heapBytes / 1e6).toFixed(1)).join(" "),
        target: "flat",
      },
      "Elements in the page": {
        measured: games.map(({ elements }) => elements).join(" "),
        target: "flat",
      },
      "Nodes in memory, pictures' too": {
        measured: games.map(({ nodes }) => nodes).join(" "),
        target: "flat",
      },
    },
  };
}

async function inNewBrowser<Figures>(
  measure: (page: Page, host: StaticHost) => Promise<Figures>,
  hosting: Partial<Hosting> = {},
): Promise<Figures> {
  const host = hostStatically({ folder: () => "dist-pages", ...hosting });
  try {
    return await withBrowser(async (browser) => measure(await browser.newPage(PHONE), host));
  } finally {
    await host.stop();
  }
}

async function withBrowser<Figures>(
  measure: (browser: Browser) => Promise<Figures>,
): Promise<Figures> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    return await measure(browser);
  } finally {
    await browser.close();
  }
}
