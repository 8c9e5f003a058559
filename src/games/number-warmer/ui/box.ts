import type { GameBox } from "#web/game-box.ts";
import { label } from "../label.ts";
import { loadText } from "../text/text.ts";
import lid from "./box.svg?no-inline";
import { extras } from "./lazy.ts";
import { findGame } from "./setup/game-id.ts";

export const numberWarmerBox: GameBox = {
  id: label.id,
  lid,
  needsServer: true,
  colour: label.colour,
  words: import.meta.glob("../text/*.json", { import: "box", eager: true }),
  findById: findGame,
  loadText,
  loadScreens: async () => (await import("./NumberWarmer.tsx")).NumberWarmer,
  loadExtras: extras.load,
};
