// Makes BattleWords' music: npx bun tools/battlewords-audio/record.ts
import { writeMp3 } from "../audio/loudness.ts";
import { FILE, recordNightWatch } from "./night-watch.ts";

writeMp3(recordNightWatch(), FILE, "-abr 1 -b:a 72k");
console.log(`Recorded ${FILE}.`);
