import { lazy } from "react";
import type { GameBox } from "#web/game-box.ts";
import { label } from "../label.ts";
import { box as en } from "../text/en.json";
import { box as es } from "../text/es.json";
import { box as fr } from "../text/fr.json";
import lid from "./box.svg";
import { Clouds } from "./loading/Clouds.tsx";

export const number8Box: GameBox = {
  id: label.id,
  lid,
  colour: label.colour,
  words: { en, es, fr },
  Loading: Clouds,
  Screens: lazy(async () => ({ default: (await import("./Routes.tsx")).Routes })),
  savedData: () => import("./saved-data.ts"),
};
