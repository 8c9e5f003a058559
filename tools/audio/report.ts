// Prints measurements of recordings as Markdown tables.
import { statSync } from "node:fs";
import { chromium, type Page } from "playwright-core";
import type { Loop } from "#web/sound/loop.ts";
import { findChromium } from "../find-chromium.js";
import { decodeIn, type LoopJoin, loopJoinsIn } from "./in-chromium.ts";
import { decode, measureLoudness } from "./loudness.ts";

interface Recording {
  readonly name: string;
  readonly file: string;
}

export function row(...cells: readonly (string | number)[]): void {
  const written = cells.map((cell) => (typeof cell === "number" ? cell.toFixed(1) : cell));
  console.log(`| ${written.join(" | ")} |`);
}

export function heading(...titles: readonly string[]): void {
  console.log();
  row(...titles);
  row(...titles.map(() => "---"));
}

export async function report(print: (page: Page) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    console.log(`Chromium ${browser.version()}`);
    await print(await browser.newPage());
  } finally {
    await browser.close();
  }
}

export async function printLevels(page: Page, recordings: readonly Recording[]): Promise<void> {
  heading("File", "Seconds", "KB", "LUFS", "True peak, dB");
  for (const { name, file } of recordings) {
    const { seconds, channels } = await decodeIn(page, file);
    const { loudness, truePeak } = measureLoudness(decode(file, channels === 1 ? 1 : 2));
    row(`\`${name}\``, seconds.toFixed(2), statSync(file).size / 1000, loudness, truePeak);
  }
}

export async function printLoopJoins(
  page: Page,
  loops: readonly (Recording & { readonly pass: Omit<Loop, "url"> })[],
): Promise<void> {
  heading("Loop", "Rate, kHz", "Level, dB", "Mismatch, dB", "Click, dB");
  for (const { name, file, pass } of loops) {
    for (const rate of [44_100, 48_000]) {
      const joins = await loopJoinsIn(page, file, pass, rate);
      const all = (figure: keyof LoopJoin): number[] => joins.map((join) => join[figure]);
      const worst = [
        Math.min(...all("level")),
        Math.max(...all("mismatch")),
        Math.max(...all("click")),
      ];
      row(`\`${name}\``, rate / 1000, ...worst);
    }
  }
}
