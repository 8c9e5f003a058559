// Prints 200 English answers with their meanings, for judging. The same label draws the same words:
// `npx bun tools/words/sample.ts LABEL`.
import { hashText, Random } from "../../src/engine/random.ts";
import { readBuiltInList } from "../../src/games/battlewords/words/from-disk.ts";
import { LANGUAGE_OF_LIST, LIST_NAMES } from "../../src/games/battlewords/words/lists.ts";

const SIZE = 200;

const label = process.argv[2];
if (!label) throw new Error("Give the draw a label, as in: sample.ts first");

const entries = LIST_NAMES.filter((name) => LANGUAGE_OF_LIST[name] === "en").flatMap(
  readBuiltInList,
);
const lines = new Set(entries.map(({ word, meaning }) => `${word}\t${meaning}`));
const drawn = new Random({ seed: hashText(label) }).shuffle([...lines].sort()).slice(0, SIZE);
console.log(drawn.sort().join("\n"));
