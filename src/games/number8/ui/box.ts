import type { GameBox } from "#web/game-box.ts";
import { label } from "../label.ts";
import { loadText } from "../text/text.ts";
import lid from "./box.svg";
import { extras } from "./lazy.ts";
import { dailyDeal } from "./today/results.ts";

export const number8Box: GameBox = {
  id: label.id,
  lid,
  colour: label.colour,
  words: import.meta.glob("../text/*.json", { import: "box", eager: true }),
  daily: dailyDeal,
  loadText,
  loadScreens: async () => (await import("./Routes.tsx")).Routes,
  loadExtras: extras.load,
};
