import { lazy } from "react";
import type { GameBox } from "#web/game-box.ts";
import { addCatalogue } from "#web/text/catalogue.ts";
import { label } from "../label.ts";
import lid from "./box.svg";
import { Clouds } from "./loading/Clouds.tsx";

const { id, colour, ...en } = label;

// Too short to be worth a download of their own.
const es = {
  blurb: "Grupos, escaleras y ocho fases de dibujos animados.",
  players: "De 2 a 6, personas o bots",
};
const fr = {
  blurb: "Groupes, suites et huit phases de dessin animé.",
  players: "2 à 6 joueurs ou bots",
};

export const number8Box: GameBox = {
  id,
  lid,
  colour,
  useText: addCatalogue("number8-box", {
    en,
    es: async () => ({ default: { ...en, ...es } }),
    fr: async () => ({ default: { ...en, ...fr } }),
  }),
  Loading: Clouds,
  Screens: lazy(async () => ({ default: (await import("./Routes.tsx")).Routes })),
  savedData: () => import("./saved-data.ts"),
};
