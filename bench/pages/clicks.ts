import type { Page } from "playwright-core";
import type { StaticServer } from "../static-server.ts";

export interface Answering {
  readonly clicks: number;
  /** From a click to the page holding its answer. */
  readonly medianMillis: number;
  readonly p95Millis: number;
}

const CLICKS = 100;
/** A quick player's pace, in milliseconds. */
const PRESS = 80;
const BETWEEN_CLICKS = 200;

/** A first visit to BattleWords, then real clicks on hidden cells. */
export async function measureClicks(page: Page, server: StaticServer): Promise<Answering> {
  await page.goto(`${server.url}battlewords`);
  const hidden = page.getByRole("gridcell", { name: /hidden/i });
  await hidden.first().waitFor();
  await page.waitForLoadState("networkidle");

  const times: number[] = [];
  while (times.length < CLICKS && (await hidden.count()) > 0) {
    const cell = await hidden.first().elementHandle();
    const timing = await page.evaluateHandle(timeNextClick, cell);
    await cell?.click({ delay: PRESS });
    await page.waitForTimeout(BETWEEN_CLICKS);
    times.push(await timing.evaluate(({ answered }) => answered));
  }
  times.sort((one, other) => one - other);
  const at = (share: number): number => times[Math.floor(times.length * share)] ?? Number.NaN;
  return { clicks: times.length, medianMillis: at(0.5), p95Millis: at(0.95) };
}

/** Runs in the page. A cell's name changes with what it shows. */
function timeNextClick(cell: Element | null): { answered: Promise<number> } {
  let clickedAt = 0;
  addEventListener(
    "click",
    ({ timeStamp }) => {
      clickedAt = timeStamp;
    },
    { once: true, capture: true },
  );
  const answered = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => resolve(performance.now() - clickedAt));
    if (cell) observer.observe(cell, { attributeFilter: ["aria-label"] });
  });
  return { answered };
}
