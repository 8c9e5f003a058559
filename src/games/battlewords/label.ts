import type { Label } from "#engine/label.ts";
import { box } from "./text/en.json";

export const label: Label = {
  id: "battlewords",
  colour: "#0b3a5c",
  ...box,
};
