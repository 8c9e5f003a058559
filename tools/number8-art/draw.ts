// Redraws all of Number 8's art: npx bun tools/number8-art/draw.ts
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { catalogue } from "./catalogue.ts";

import { boxLid } from "./table/box-lid.ts";

const GAME = join(import.meta.dir, "../../src/games/number8");
const ART = join(GAME, "theme/art");

const files = catalogue();
rmSync(ART, { recursive: true, force: true });
mkdirSync(ART, { recursive: true });
for (const [name, svg] of files) writeFileSync(join(ART, `${name}.svg`), svg);
writeFileSync(join(GAME, "ui/box.svg"), boxLid());
console.log(`Drew ${files.size} pictures.`);
