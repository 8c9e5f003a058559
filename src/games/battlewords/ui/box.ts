import { lazy } from "react";
import type { GameBox } from "#web/game-box.ts";
import { label } from "../label.ts";
import { box as en } from "../text/en.json";
import { box as es } from "../text/es.json";
import { box as fr } from "../text/fr.json";
import lid from "./box.svg";
import { CHALLENGE_QUERY } from "./contest/address.ts";

export const battleWordsBox: GameBox = {
  id: label.id,
  lid,
  colour: label.colour,
  query: CHALLENGE_QUERY,
  words: { en, es, fr },
  Screens: lazy(async () => ({ default: (await import("./BattleWords.tsx")).BattleWords })),
  savedData: () => import("./saved-data.ts"),
};
