import type { GameLabel } from "#engine/game.ts";
import { box } from "./text/en.json";

export const label: GameLabel = {
  id: "number-warmer",
  colour: "#c2321f",
  ...box,
};
