import * as z from "zod/mini";

export const NAME_LIMIT = 24;

/** Control characters and direction overrides, which would garble the text around a name. */
const DISRUPTIVE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

export function tidyName(typed: string): string {
  return typed.normalize().replace(DISRUPTIVE, " ").replace(/\s+/g, " ").trim();
}

/** A player's name, tidied. */
export const playerName = z
  .string()
  .check(
    z.overwrite(tidyName),
    z.regex(VISIBLE, "A name cannot be blank"),
    z.maxLength(NAME_LIMIT, `A name has at most ${NAME_LIMIT} characters`),
  );
