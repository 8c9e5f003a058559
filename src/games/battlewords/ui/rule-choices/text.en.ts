export const en = {
  title: "Rules",
  list: {
    label: "Word list",
    classic: "Common English words.",
    fourth_grade: "English words that most children know.",
    wordlist: "Common English words, and rarer ones too.",
    spanish: "Common Spanish words.",
    french: "Common French words.",
    own: "The words of “{{title}}”.",
  },
  difficulty: {
    label: "Difficulty",
    easy: "The radar adds each word’s length and direction.",
    normal: "The radar marks each word’s last letter.",
    hard: "The radar gives only a row or a column.",
  },
  crossword: "Words cross on shared letters.",
  practice: "Hints, and no limit on wrong guesses. Not ranked.",
  mode: {
    label: "Mode",
    classic: "A right guess earns another guess.",
    "too-easy": "One guess for each letter you find.",
  },
  spacer: {
    label: "Space between words",
    "0": "Words may touch.",
    "1": "At least one cell of water between words.",
    "2": "At least two cells of water between words.",
  },
  waiting: "The new rules start with the next game.",
  restart: "Start it now",
  done: "Done",
};
