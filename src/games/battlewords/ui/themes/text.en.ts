export const en = {
  theme: { label: "Theme", night: "Night ocean", day: "Sunny lagoon", contrast: "High contrast" },
  wrongGuessList: { label: "List wrong guesses", hint: "Show the words you have already tried." },
  largeCells: { label: "Larger cells", hint: "On a small screen, slide the board to see it all." },
  letterKeys: {
    label: "Letter keys",
    hint: "Type with the game’s keys, so the board stays in view.",
  },
};
