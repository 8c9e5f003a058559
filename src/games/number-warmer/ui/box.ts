import { lazy } from "react";
import type { GameBox } from "#web/game-box.ts";
import { label } from "../label.ts";
import { box as en } from "../text/en.json";
import { box as es } from "../text/es.json";
import { box as fr } from "../text/fr.json";
import lid from "./box.svg";

export const numberWarmerBox: GameBox = {
  id: label.id,
  lid,
  needsServer: true,
  colour: label.colour,
  words: { en, es, fr },
  Screens: lazy(async () => ({ default: (await import("./NumberWarmer.tsx")).NumberWarmer })),
  savedData: () => import("./saved-data.ts"),
};
