import { lazy } from "react";
import type { GameBox } from "#web/game-box.ts";
import { addCatalogue } from "#web/text/catalogue.ts";
import lid from "./box.svg";
import { CHALLENGE_QUERY } from "./contest/address.ts";

const en = {
  title: "BattleWords",
  blurb: "Sweep the night ocean for six hidden words.",
  players: "1 player",
};

export const battleWordsBox: GameBox = {
  id: "battlewords",
  lid,
  colour: "#0b3a5c",
  translated: true,
  query: CHALLENGE_QUERY,
  useText: addCatalogue("battlewords-box", { en }),
  Screens: lazy(async () => ({ default: (await import("./BattleWords.tsx")).BattleWords })),
  savedData: () => import("./saved-data.ts"),
};
