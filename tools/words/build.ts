// Writes BattleWords' word lists. Run it with `npx bun tools/words/build.ts`.
import { writeFileSync } from "node:fs";
import { parseList } from "#games/battlewords/words/list-file.ts";
import { makeLists } from "./lists.ts";

for (const [name, text] of Object.entries(makeLists())) {
  writeFileSync(new URL(`../../src/games/battlewords/words/${name}.txt`, import.meta.url), text);
  console.log(`${name}: ${parseList(text).length} words`);
}
