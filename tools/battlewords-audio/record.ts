// Makes BattleWords' music: npx bun tools/battlewords-audio/record.ts
import { master } from "../audio/studio/master.ts";
import { FILE, recordNightWatch } from "./night-watch.ts";

master(recordNightWatch(), FILE, "-abr 1 -b:a 72k");
console.log(`Recorded ${FILE}.`);
