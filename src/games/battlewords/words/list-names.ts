export const LIST_NAMES = ["classic", "fourth_grade", "wordlist"] as const;

export type ListName = (typeof LIST_NAMES)[number];
