export const en = {
  title: "My words",
  missed: "{{count}} to learn",
  learnt_one: "{{count}} learned",
  learnt_other: "{{count}} learned",
  about: "These got away. Each stays here until you guess it in a game.",
  empty:
    "Nothing to practice. Words that are still unsolved when a game ends are kept here, with their meanings.",
  language: {
    label: "Words in",
    en: "English",
    es: "Spanish",
    fr: "French",
  },
  remove: "Remove {{word}}",
  practise: "Practice these words",
  failed: "The words to fill up the board would not download. Check your connection and try again.",
  filling: {
    en_one: "A board needs two words of each length, so {{count}} will come from the Classic list.",
    en_other:
      "A board needs two words of each length, so {{count}} will come from the Classic list.",
    es_one: "A board needs two words of each length, so {{count}} will come from the Spanish list.",
    es_other:
      "A board needs two words of each length, so {{count}} will come from the Spanish list.",
    fr_one: "A board needs two words of each length, so {{count}} will come from the French list.",
    fr_other:
      "A board needs two words of each length, so {{count}} will come from the French list.",
  },
};
