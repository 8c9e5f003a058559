import type { Page } from "playwright-core";
import { playUntil } from "./player.ts";

/** Timers and animations all run, this many times faster, so that hours of play take minutes. */
const HURRY = 50;
/**
 * The least that a circuit of the table takes a person: two bots make two moves each, 0.9 s apart,
 * and the player draws, picks and discards at 2 s a tap. Laying down and summaries are not counted.
 */
const SECONDS_A_TURN = 4 * 0.9 + 3 * 2;
const SECONDS_OF_PLAY = 2 * 60 * 60;

export interface Footprint {
  /** How long the play so far would have taken a person. */
  readonly playedSeconds: number;
  readonly heapBytes: number;
  readonly elements: number;
  /** Detached ones too, and the insides of whichever SVG pictures the browser has in memory. */
  readonly nodes: number;
  readonly listeners: number;
}

/** What the tab holds after each game of two hours' play, at the first turn of the next. */
export async function* playForHours(page: Page, url: string): AsyncGenerator<Footprint> {
  await page.addInitScript((hurry) => {
    const inRealTime = window.setTimeout;
    const hurried = (act: TimerHandler, delay = 0, ...rest: unknown[]): number =>
      inRealTime(act, delay / hurry, ...rest);
    Object.assign(window, { setTimeout: hurried, turns: 0 });
    addEventListener("click", ({ target }) => {
      const isDraw = (target as Element).textContent === "Draw a card";
      if (isDraw) Reflect.set(window, "turns", Reflect.get(window, "turns") + 1);
    });
  }, HURRY);
  await page.goto(url);
  // A real key, since browsers make no sound until one.
  await page.keyboard.press("Shift+A");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: HURRY });

  let playedSeconds = 0;
  while (playedSeconds < SECONDS_OF_PLAY) {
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
    playedSeconds = SECONDS_A_TURN * (await page.evaluate(() => Reflect.get(window, "turns")));
    yield { playedSeconds, heapBytes: usedSize, elements, nodes, listeners: jsEventListeners };
  }
}
