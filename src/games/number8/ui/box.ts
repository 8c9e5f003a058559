import { lazy } from "react";
import type { GameBox } from "#web/game-box.ts";
import { addCatalogue } from "#web/text/catalogue.ts";
import lid from "./box.svg";
import { Clouds } from "./loading/Clouds.tsx";

const en = {
  title: "Number 8",
  blurb: "Sets, runs and eight cartoon phases.",
  players: "2–6 players, people or bots",
};

export const number8Box: GameBox = {
  id: "number8",
  lid,
  colour: "#662d91",
  useText: addCatalogue("number8-box", { en }),
  Loading: Clouds,
  Screens: lazy(async () => ({ default: (await import("./Routes.tsx")).Routes })),
  savedData: () => import("./saved-data.ts"),
};
