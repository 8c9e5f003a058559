// The page's inline script reads the theme too, so this imports nothing.

export const THEMES = ["night", "day", "contrast"] as const;
export type Theme = (typeof THEMES)[number];

export const THEME_SETTING = "battlewords:theme";

/** The theme until the player chooses one. */
export function firstTheme(): Theme {
  return matchMedia("(prefers-contrast: more)").matches ? "contrast" : "night";
}
