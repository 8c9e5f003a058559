import type { Page } from "playwright-core";
import { playUntil } from "./player.ts";

export const FRAME_BUDGET = 17;
const ROUNDS = 2;

export interface Frames {
  readonly frames: number;
  /** The share of frames within budget while something moved. */
  readonly moving: number;
  /** The same while nothing did: what this machine manages at best. */
  readonly still: number;
}

/** Times every frame of whole rounds at the normal speed, deals included. */
export async function measureFrames(page: Page, url: string): Promise<Frames> {
  await page.goto(url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const lengths = await page.evaluateHandle(recordFrames);
  for (let round = 0; round < ROUNDS; round++) {
    await page.evaluate(playUntil, { goal: "first-turn" as const, pause: 500 });
    await page.evaluate(playUntil, { goal: "round-over" as const, pause: 500 });
  }
  const { moving, still } = await lengths.jsonValue();
  const inBudget = (frames: number[]): number =>
    frames.filter((length) => length <= FRAME_BUDGET).length / frames.length;
  return { frames: moving.length, moving: inBudget(moving), still: inBudget(still) };
}

/** Runs in the page. A frame is moving if an animation that will end runs at either end of it. */
function recordFrames(): { moving: number[]; still: number[] } {
  const lengths = { moving: [] as number[], still: [] as number[] };
  let last: { at: number; moving: boolean } | undefined;
  requestAnimationFrame(function frame(at: number): void {
    const moving = document
      .getAnimations()
      .some(
        ({ playState, effect }) =>
          playState === "running" && Number.isFinite(effect?.getComputedTiming().endTime),
      );
    if (last) lengths[moving || last.moving ? "moving" : "still"].push(at - last.at);
    last = { at, moving };
    requestAnimationFrame(frame);
  });
  return lengths;
}
