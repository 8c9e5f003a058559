import { lazy } from "react";
import type { GameBox } from "#web/game-box.ts";
import { addCatalogue } from "#web/text/catalogue.ts";
import { label } from "../label.ts";
import lid from "./box.svg";
import { CHALLENGE_QUERY } from "./contest/address.ts";

const { id, colour, ...en } = label;

// Too short to be worth a download of their own.
const es = {
  blurb: "Busca seis palabras en el océano nocturno.",
  players: "1 jugador",
};
const fr = {
  blurb: "Sonde l’océan de nuit pour trouver six mots cachés.",
  players: "1 joueur",
};

export const battleWordsBox: GameBox = {
  id,
  lid,
  colour,
  query: CHALLENGE_QUERY,
  useText: addCatalogue("battlewords-box", {
    en,
    es: async () => ({ default: { ...en, ...es } }),
    fr: async () => ({ default: { ...en, ...fr } }),
  }),
  Screens: lazy(async () => ({ default: (await import("./BattleWords.tsx")).BattleWords })),
  savedData: () => import("./saved-data.ts"),
};
