import { chromium, type Page } from "playwright-core";
import { findChromium } from "../../tools/find-chromium.js";
import type { Report } from "../report.ts";
import { type Hosting, hostStatically, type Link, type StaticHost } from "../static-host.ts";
import { measureBattleWords } from "./battlewords.ts";
import { measureEndurance } from "./endurance.ts";
import { FRAME_BUDGET, measureFrames } from "./frames.ts";
import { type Loading, measureLoading } from "./loading.ts";

const BROADBAND: Link = { bitsPerSecond: 10_000_000, roundTrip: 40 };
const PHONE = { viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true };
const VISITS = 5;

/** Measures BattleWords, and Number 8's static site, in Chromium at a phone's size. */
export async function benchPages(): Promise<Report> {
  await Bun.$`npm run --silent build:pages && npm run --silent build`;

  console.error("Clicking on BattleWords…");
  const battlewords = await inNewBrowser(measureBattleWords, {
    folder: () => "dist",
    routes: ["battlewords"],
  });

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

  const gzipped = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB gzipped`;
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  return {
    figures: { battlewords, number8: { ...loading, frames, games } },
    rows: {
      "BattleWords: JavaScript before the first move": {
        measured: gzipped(battlewords.javascriptBytes),
        target: "at most 150 KB",
      },
      "BattleWords: click to answer": {
        measured: `median ${battlewords.medianMillis.toFixed(1)} ms, p95 ${battlewords.p95Millis.toFixed(1)} ms, of ${battlewords.clicks}`,
        target: `within ${FRAME_BUDGET} ms`,
      },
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
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    return await measure(await browser.newPage(PHONE), host);
  } finally {
    await browser.close();
    await host.stop();
  }
}
