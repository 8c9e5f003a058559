import { lazy } from "react";
import type { GameBox } from "#web/game-box.ts";
import { addCatalogue } from "#web/text/catalogue.ts";
import { label } from "../label.ts";
import lid from "./box.svg";

const { id, colour, ...en } = label;

export const numberWarmerBox: GameBox = {
  id,
  lid,
  needsServer: true,
  colour,
  useText: addCatalogue("number-warmer-box", { en }),
  Screens: lazy(async () => ({ default: (await import("./NumberWarmer.tsx")).NumberWarmer })),
  savedData: () => import("./saved-data.ts"),
};
