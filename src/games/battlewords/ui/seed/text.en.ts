export const en = {
  title: "Seed",
  field: "Play a seed",
  example: "any words you like",
  play: "Play",
  hint: {
    plain:
      "Everyone who types the same gets the same board, if their rules match yours: {{list}}, space {{spacer}}, no crossword.",
    crossword:
      "Everyone who types the same gets the same board, if their rules match yours: {{list}}, space {{spacer}}, crossword.",
  },
  empty: "Type a seed first: a word, a name or a date will do.",
  long: "A seed has at most {{most}} characters.",
  board: {
    title: "This board’s seed",
    share: "Its link carries the rules too.",
    invite: "Play my BattleWords board",
    none: "This board has none. Every new board from a built-in list has one.",
  },
};
