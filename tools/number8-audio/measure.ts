// Prints the loudness of each sound, and how cleanly the music loops:
// npx bun tools/number8-audio/measure.ts
import { printLevels, printLoopJoins, report } from "../audio/report.ts";
import { CATALOGUE, fileOf, TUNES } from "./catalogue.ts";
import { passOf } from "./tune.ts";

const recordings = Object.keys(CATALOGUE).map((name) => ({ name, file: fileOf(name) }));
const loops = TUNES.map(([name, tune]) => ({ name, file: fileOf(name), pass: passOf(tune) }));

await report(async (page) => {
  await printLevels(page, recordings);
  await printLoopJoins(page, loops);
});
