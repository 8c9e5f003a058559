import type { Label } from "#engine/label.ts";
import { box } from "./text/en.json";

export const label: Label = {
  id: "number8",
  colour: "#662d91",
  ...box,
};
