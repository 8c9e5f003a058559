export const en = {
  radar: "Each ring on the radar and the board is a word’s last letter. Pick a ring.",
  lines: "The radar marks a row or a column where each word ends. Search along one.",
  trace: "Words run across or down, so look to the left of a last letter, or above it.",
  earn: "Only a new letter earns a new guess. Water is free, so keep looking.",
  guess: "Know the word? Type it! Each letter still hidden is a bonus point.",
  sum: "{{text}}: {{length}} letters + {{hidden}} hidden = {{points}} points",
  onward: "Guess early to score more: {{best}} is fantastic. Pick a found word to read it again.",
  skip: "Close the guide",
  again: "Start a new game, and the guide will come with you.",
};
