import { lazy } from "react";
import type { GameBox } from "#web/game-box.ts";
import { addCatalogue } from "#web/text/catalogue.ts";
import lid from "./box.svg";

const en = {
  title: "Number Warmer",
  blurb: "Hunt the mystery number by WARMER and COLDER.",
  players: "2 players, or you and an AI",
};

export const numberWarmerBox: GameBox = {
  id: "number-warmer",
  lid,
  colour: "#c2321f",
  needsServer: true,
  useText: addCatalogue("number-warmer-box", { en }),
  Screens: lazy(async () => ({ default: (await import("./NumberWarmer.tsx")).NumberWarmer })),
  savedData: () => import("./saved-data.ts"),
};
