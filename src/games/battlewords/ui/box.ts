import { lazy } from "react";
import type { GameBox } from "#web/game-box.ts";
import { addCatalogue } from "#web/text/catalogue.ts";
import { label } from "../label.ts";
import lid from "./box.svg";
import { CHALLENGE_QUERY } from "./contest/address.ts";

const { id, colour, ...en } = label;

export const battleWordsBox: GameBox = {
  id,
  lid,
  colour,
  translated: true,
  query: CHALLENGE_QUERY,
  useText: addCatalogue("battlewords-box", { en }),
  Screens: lazy(async () => ({ default: (await import("./BattleWords.tsx")).BattleWords })),
  savedData: () => import("./saved-data.ts"),
};
