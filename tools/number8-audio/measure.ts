// Prints each sound's loudness, and how well the loops join: npx bun tools/number8-audio/measure.ts
import { printLevels, printSeams, report } from "../audio/report.ts";
import { CATALOGUE, fileOf, TUNES } from "./catalogue.ts";
import { passOf } from "./music/tune.ts";

const recordings = Object.keys(CATALOGUE).map((name) => ({ name, file: fileOf(name) }));
const loops = TUNES.map(([name, tune]) => ({ name, file: fileOf(name), pass: passOf(tune) }));

await report(async (page) => {
  await printLevels(page, recordings);
  await printSeams(page, loops);
});
