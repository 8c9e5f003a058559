// Redraws all of Number 8's art: npm run build:art
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { catalogue } from "./catalogue.ts";
import { halloweenCatalogue } from "./halloween/catalogue.ts";
import type { Svg } from "./parts/pen.ts";
import { boxLid } from "./table/box-lid.ts";
import { tourSheet } from "./tour/sheet.ts";

const GAME = join(import.meta.dir, "../../src/games/number8");

function fill(folder: string, files: Map<string, Svg>): void {
  const path = join(GAME, folder);
  rmSync(path, { recursive: true, force: true });
  mkdirSync(path, { recursive: true });
  for (const [name, svg] of files) writeFileSync(join(path, `${name}.svg`), svg);
  console.log(`Drew ${files.size} pictures in ${folder}.`);
}

fill("theme/art", catalogue());
fill("theme/packs/halloween", halloweenCatalogue());
writeFileSync(join(GAME, "theme/packs/halloween/pack.json"), '{ "title": "Halloween" }\n');
writeFileSync(join(GAME, "ui/box.svg"), boxLid());
writeFileSync(join(GAME, "theme/tour.svg"), tourSheet());
