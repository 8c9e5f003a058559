import type { Label } from "#engine/label.ts";
import { box } from "./text/en.json";

export const label: Label = {
  id: "number-warmer",
  colour: "#c2321f",
  ...box,
};
