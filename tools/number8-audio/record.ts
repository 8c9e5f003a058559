// Makes Number 8's audio, or the files whose names contain PART:
// npx bun tools/number8-audio/record.ts [PART]
import { mkdirSync } from "node:fs";
import { writeMp3 } from "../audio/loudness.ts";
import { CATALOGUE, FOLDER, fileOf } from "./catalogue.ts";

const [part = ""] = process.argv.slice(2);

mkdirSync(FOLDER, { recursive: true });
for (const [name, make] of Object.entries(CATALOGUE)) {
  if (!name.includes(part)) continue;
  writeMp3(make(), fileOf(name));
  console.log(`Recorded ${name}.`);
}
