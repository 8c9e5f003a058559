import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";
import { firstTheme, THEME_SETTING, THEMES, type Theme } from "./themes.ts";

/** The colour at the top of each theme's sky, for the browser's own bars, which cannot read a style sheet. */
export const BAR_COLOURS: Readonly<Record<Theme, string>> = {
  night: "#050f26",
  day: "#bfe9ff",
  contrast: "#000000",
};

export const chosenTheme = defineSetting(THEME_SETTING, z.enum(THEMES), firstTheme());

/** Whether wrong guesses are spelled out. Their count always shows. */
export const wrongGuessList = defineSetting("battlewords:wrong-guess-list", z.boolean(), true);

export const largeCells = defineSetting("battlewords:large-cells", z.boolean(), false);

/** A phone's own keyboard would cover half the board, so touch screens start with the game's. */
export const letterKeys = defineSetting(
  "battlewords:letter-keys",
  z.boolean(),
  matchMedia("(pointer: coarse)").matches,
);

/** On until a player has finished or closed the guide. Only "How to play" turns it on again. */
export const showsGuide = defineSetting("battlewords:guide", z.boolean(), true);
