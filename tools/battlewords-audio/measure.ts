// Prints the loudness of each sound, and how cleanly the music loops:
// npx bun tools/battlewords-audio/measure.ts
import { EFFECTS } from "#games/battlewords/ui/audio/effects.ts";
import { renderTonesIn } from "../audio/in-chromium.ts";
import { measureLoudness } from "../audio/loudness.ts";
import { heading, printLevels, printLoopJoins, report, row } from "../audio/report.ts";
import { FILE, PASS } from "./night-watch.ts";

const music = [{ name: "night-watch", file: FILE, pass: PASS }];

await report(async (page) => {
  await printLevels(page, music);
  await printLoopJoins(page, music);

  heading("Effect", "LUFS", "True peak, dB");
  for (const [name, tones] of Object.entries(EFFECTS)) {
    const { loudness, truePeak } = measureLoudness(await renderTonesIn(page, tones));
    row(`\`${name}\``, loudness, truePeak);
  }
});
