import type { GameLabel } from "#engine/game.ts";
import { box } from "./text/en.json";

export const label: GameLabel = {
  id: "number8",
  colour: "#662d91",
  ...box,
};
