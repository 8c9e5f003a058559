import type { Label } from "#engine/label.ts";

export const label: Label = {
  id: "battlewords",
  title: "BattleWords",
  blurb: "Sweep the night ocean for six hidden words.",
  players: "1 player",
  colour: "#0b3a5c",
};
