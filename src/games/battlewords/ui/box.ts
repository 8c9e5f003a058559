import type { GameBox } from "#web/game-box.ts";
import { label } from "../label.ts";
import { box as en } from "../text/en.json";
import { box as es } from "../text/es.json";
import { box as fr } from "../text/fr.json";
import { loadText } from "../text/text.ts";
import lid from "./box.svg";
import { CHALLENGE_QUERY } from "./contest/address.ts";
import { extras } from "./lazy.ts";

export const battleWordsBox: GameBox = {
  id: label.id,
  lid,
  colour: label.colour,
  query: CHALLENGE_QUERY,
  words: { en, es, fr },
  loadText,
  loadScreens: async () => (await import("./BattleWords.tsx")).BattleWords,
  loadExtras: extras.load,
};
