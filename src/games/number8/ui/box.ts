import type { GameBox } from "#web/game-box.ts";
import { label } from "../label.ts";
import { box as en } from "../text/en.json";
import { box as es } from "../text/es.json";
import { box as fr } from "../text/fr.json";
import { loadText } from "../text/text.ts";
import lid from "./box.svg";
import { extras } from "./lazy.ts";
import { Clouds } from "./loading/Clouds.tsx";

export const number8Box: GameBox = {
  id: label.id,
  lid,
  colour: label.colour,
  words: { en, es, fr },
  Loading: Clouds,
  loadText,
  loadScreens: async () => (await import("./Routes.tsx")).Routes,
  loadExtras: extras.load,
};
