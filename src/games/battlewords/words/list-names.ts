export const LIST_NAMES = ["classic", "fourth_grade", "wordlist", "spanish", "french"] as const;

export type ListName = (typeof LIST_NAMES)[number];

/** The list of a challenge that the original game made. All of its words are English. */
export const ORIGINAL_LIST = "original";

export const LANGUAGE_OF_LIST = {
  classic: "en",
  fourth_grade: "en",
  wordlist: "en",
  spanish: "es",
  french: "fr",
} as const satisfies Record<ListName, string>;
