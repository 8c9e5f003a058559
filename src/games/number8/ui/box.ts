import { lazy } from "react";
import type { GameBox } from "#web/game-box.ts";
import { addCatalogue } from "#web/text/catalogue.ts";
import { label } from "../label.ts";
import lid from "./box.svg";
import { Clouds } from "./loading/Clouds.tsx";

const { id, colour, ...en } = label;

export const number8Box: GameBox = {
  id,
  lid,
  colour,
  translated: true,
  useText: addCatalogue("number8-box", { en }),
  Loading: Clouds,
  Screens: lazy(async () => ({ default: (await import("./Routes.tsx")).Routes })),
  savedData: () => import("./saved-data.ts"),
};
