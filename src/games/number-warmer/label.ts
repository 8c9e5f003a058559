import type { Label } from "#engine/label.ts";

export const label: Label = {
  id: "number-warmer",
  title: "Number Warmer",
  blurb: "Hunt the mystery number by WARMER and COLDER.",
  players: "2 players, or you and an AI",
  colour: "#c2321f",
};
