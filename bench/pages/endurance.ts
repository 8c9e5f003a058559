import type { Page } from "playwright-core";
import { playUntil } from "./player.ts";

const GAMES = 10;
/** Timers and animations all run, this many times faster, so that ten games take minutes. */
const HURRY = 50;

export interface Footprint {
  readonly heapBytes: number;
  readonly elements: number;
  /** Detached ones too, and the insides of whichever SVG pictures the browser has in memory. */
  readonly nodes: number;
  readonly listeners: number;
}

/** What the tab holds after each of ten whole games, at the first turn of the next. */
export async function measureEndurance(page: Page, url: string): Promise<Footprint[]> {
  await page.addInitScript((hurry) => {
    const inRealTime = window.setTimeout;
    const hurried = (act: TimerHandler, delay = 0, ...rest: unknown[]): number =>
      inRealTime(act, delay / hurry, ...rest);
    Object.assign(window, { setTimeout: hurried });
  }, HURRY);
  await page.goto(url);
  // A real key, since browsers make no sound until one.
  await page.keyboard.press("Shift+A");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: HURRY });

  const footprints: Footprint[] = [];
  while (footprints.length < GAMES) {
    await page.evaluate(playUntil, { goal: "game-over" as const, pause: 0 });
    await page.evaluate(() =>
      [...document.querySelectorAll("button")].find((b) => b.textContent === "Play Again")?.click(),
    );
    await page.evaluate(playUntil, { goal: "first-turn" as const, pause: 0 });
    await Bun.sleep(1000);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const elements = await page.evaluate(() => document.querySelectorAll("*").length);
    footprints.push({ heapBytes: usedSize, elements, nodes, listeners: jsEventListeners });
  }
  return footprints;
}
