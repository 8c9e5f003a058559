import * as z from "zod/mini";
import { defineSetting } from "#web/saved/setting.ts";

/** Whether wrong guesses are spelled out. Their count always shows. */
export const wrongGuessList = defineSetting("battlewords:wrong-guess-list", z.boolean(), true);

export const largeCells = defineSetting("battlewords:large-cells", z.boolean(), false);

/** A phone's own keyboard would cover half the board, so touch screens start with the game's. */
export const letterKeys = defineSetting(
  "battlewords:letter-keys",
  z.boolean(),
  matchMedia("(pointer: coarse)").matches,
);
