import { lazy } from "react";
import type { GameBox } from "#web/game-box.ts";
import { addCatalogue } from "#web/text/catalogue.ts";
import { label } from "../label.ts";
import lid from "./box.svg";

const { id, colour, ...en } = label;

// Too short to be worth a download of their own.
const es = {
  blurb: "¿FRÍO o CALIENTE? Caza el número secreto.",
  players: "2 jugadores, o tú y una IA",
};
const fr = {
  blurb: "CHAUD ou FROID\u00a0? Trouve le nombre.",
  players: "2 joueurs, ou toi et une IA",
};

export const numberWarmerBox: GameBox = {
  id,
  lid,
  needsServer: true,
  colour,
  useText: addCatalogue("number-warmer-box", {
    en,
    es: async () => ({ default: { ...en, ...es } }),
    fr: async () => ({ default: { ...en, ...fr } }),
  }),
  Screens: lazy(async () => ({ default: (await import("./NumberWarmer.tsx")).NumberWarmer })),
  savedData: () => import("./saved-data.ts"),
};
