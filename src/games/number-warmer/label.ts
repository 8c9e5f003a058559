import type { GameLabel } from "#engine/label.ts";
import { box } from "./text/en.json";

export const label: GameLabel = {
  id: "number-warmer",
  colour: "#c2321f",
  ...box,
};
