import type { Badge } from "./badges.ts";

const badge = {
  "first-win": { name: "One for the Fridge", how: "Win a game." },
  "no-wilds": { name: "No Artificial Plums", how: "Lay down with no Wild." },
  "one-fell-swoop": { name: "Dine and Dash", how: "Lay down and go out in one turn." },
  eventful: { name: "Slow News Day", how: "Finish a game with Springfield Events." },
  "game-designer": { name: "Some Assembly Required", how: "Finish a game with your own phases." },
  "full-house": { name: "No Room on the Couch", how: "Finish a six-player game." },
  "beat-lisa": { name: "Top of the Class", how: "Win against a Hard bot." },
  "full-run": { name: "End of the Line", how: "Complete a run of 1 to 12." },
  "plum-crazy": { name: "Plum Crazy", how: "Lay down with four Wilds." },
  "choo-choo": { name: "Runaway Valentine", how: "Throw three Skips in one round." },
  comeback: { name: "Reunion Tour", how: "Win from three phases behind." },
  "clean-sweep": {
    name: "Not a Crumb Left",
    how: "Win a game of three phases or more, laying down every round.",
  },
} satisfies Record<Badge, { name: string; how: string }>;

export const en = { badge, earned_one: "New badge", earned_other: "New badges" };
