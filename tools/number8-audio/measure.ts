// Prints the tables in docs/number8-sound.md: npx bun tools/number8-audio/measure.ts
import { statSync } from "node:fs";
import { chromium } from "playwright-core";
import { findChromium } from "../find-chromium.js";
import { CATALOGUE, fileOf, TUNES } from "./catalogue.ts";
import { decodeIn, type Seam, seamsIn } from "./in-chromium.ts";
import { passOf } from "./music/tune.ts";
import { decode, meter } from "./studio/loudness.ts";

function row(...cells: readonly (string | number)[]): void {
  const written = cells.map((cell) => (typeof cell === "number" ? cell.toFixed(1) : cell));
  console.log(`| ${written.join(" | ")} |`);
}

function heading(...titles: readonly string[]): void {
  console.log();
  row(...titles);
  row(...titles.map(() => "---"));
}

const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage();
  console.log(`Chromium ${browser.version()}`);

  heading("File", "Seconds", "KB", "LUFS", "True peak, dB");
  for (const name of Object.keys(CATALOGUE)) {
    const file = fileOf(name);
    const { seconds, channels } = await decodeIn(page, file);
    const { loudness, truePeak } = meter(decode(file, channels === 1 ? 1 : 2));
    row(`\`${name}\``, seconds.toFixed(2), statSync(file).size / 1000, loudness, truePeak);
  }

  heading("Loop", "Rate, kHz", "Level, dB", "Mismatch, dB", "Click, dB");
  for (const [name, tune] of TUNES) {
    for (const rate of [44_100, 48_000]) {
      const seams = await seamsIn(page, fileOf(name), passOf(tune), rate);
      const all = (figure: keyof Seam): number[] => seams.map((seam) => seam[figure]);
      const worst = [
        Math.min(...all("level")),
        Math.max(...all("mismatch")),
        Math.max(...all("click")),
      ];
      row(`\`${name}\``, rate / 1000, ...worst);
    }
  }
} finally {
  await browser.close();
}
