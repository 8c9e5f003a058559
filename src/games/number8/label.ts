import type { Label } from "#engine/label.ts";

export const label: Label = {
  id: "number8",
  title: "Number 8",
  blurb: "Sets, runs and eight cartoon phases.",
  players: "2–6 players, people or bots",
  colour: "#662d91",
};
