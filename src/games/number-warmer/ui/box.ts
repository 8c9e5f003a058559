import type { GameBox } from "#web/game-box.ts";
import { label } from "../label.ts";
import { box as en } from "../text/en.json";
import { box as es } from "../text/es.json";
import { box as fr } from "../text/fr.json";
import { loadText } from "../text/text.ts";
import lid from "./box.svg";
import { extras } from "./lazy.ts";

export const numberWarmerBox: GameBox = {
  id: label.id,
  lid,
  needsServer: true,
  colour: label.colour,
  words: { en, es, fr },
  loadText,
  loadScreens: async () => (await import("./NumberWarmer.tsx")).NumberWarmer,
  loadExtras: extras.load,
};
