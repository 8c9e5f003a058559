export const en = {
  result: {
    words: "Words",
    points_one: "point",
    points_other: "points",
    nextTier_one: "{{count}} more point for “{{tier}}”",
    nextTier_other: "{{count}} more points for “{{tier}}”",
    seeBoard: "See board",
  },
  logbook: {
    meanings: "Meanings",
    empty: "Each word you find is written here, with its meaning if it has one.",
    back: "Back to the board",
  },
  help: {
    title: "How to play",
    radar: {
      title: "Follow the rings",
      body: "Six words of 4, 5 and 6 letters run across or down. A ring marks each last letter, so look to its left or above it.",
    },
    reveal: {
      title: "Letters earn guesses",
      body: "Each letter you find lets you name any word. Water costs nothing, but the tenth wrong guess ends the game.",
    },
    score: {
      title: "Early guesses pay",
      body: "A word scores its length, plus 1 for each letter still hidden. KELP here scores 4 + 2.",
    },
    example: "KELP",
    tierFrom: "{{from}}+",
    levels:
      "On Easy, a ring also gives its word’s length and direction. On Hard, you see only the row or the column of each last letter.",
    keyboard:
      "On a keyboard: arrows move, Enter reveals, typing starts a guess, and Escape goes back to the board.",
    guide: "Guide me",
    done: "Got it",
  },
};
