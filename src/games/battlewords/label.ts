import type { GameLabel } from "#engine/game.ts";
import { box } from "./text/en.json";

export const label: GameLabel = {
  id: "battlewords",
  colour: "#0b3a5c",
  ...box,
};
