import { addCatalogue } from "#web/text/catalogue.ts";

const en = {
  title: "How to play",
  goal_one: "Be the first to lay down the phase.",
  goal_other: "Be the first to lay down all {{count}} phases, in order, one a round.",
  turn: "Your turn",
  draw: "Draw one card from either pile.",
  layDown: "Lay down your whole phase, if you hold it.",
  hit: "Once you are down, hit: add cards to anyone’s groups.",
  discard: "Discard one card.",
  round:
    "The round ends when a hand is empty. Everyone who laid down moves on a phase. The others try theirs again.",
  groups: "Groups",
  set: "A set is one number, in any colours.",
  run: "A run is numbers in a row, in any colours. It stops at 1 and 12.",
  colour: "A colour group is one colour, in any numbers.",
  special: "Wilds and Skips",
  wild: "A Wild stands for any card, and keeps the value that it was played as. Every group needs one numbered card.",
  skip: "Discard a Skip to make a player lose their next turn. Nobody may take it from the pile.",
  phases: "The phases",
  phase: "{{number}}. {{name}}",
  score: "Keeping score",
  penalties:
    "Cards left in hand count against you: 1 to 9 cost five, 10 to 12 ten, a Skip fifteen and a Wild twenty-five. The last round is played out, and the lowest total among those who finished wins.",
};

export const useRulesText = addCatalogue("number8-rules", { en });
