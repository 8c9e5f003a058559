import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";

export const THEMES = ["night", "day", "contrast"] as const;
export type Theme = (typeof THEMES)[number];

/** The top of each theme's sky, for the browser's own bars, which cannot read a style sheet. */
export const BAR_COLOURS: Readonly<Record<Theme, string>> = {
  night: "#050f26",
  day: "#bfe9ff",
  contrast: "#000000",
};

export const chosenTheme = defineSetting(
  "battlewords:theme",
  z.enum(THEMES),
  matchMedia("(prefers-contrast: more)").matches ? "contrast" : "night",
);
