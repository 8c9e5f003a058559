import * as z from "zod/mini";

export const NAME_LIMIT = 24;

/** Control characters and direction overrides, which would garble the text around a name. */
const DISRUPTIVE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Drawn as a gap, though Unicode calls them letters or symbols: Hangul fillers, blank Braille… */
const BLANK = /[\u115f\u1160\u2800\u3164\uffa0\ufffc\u{13441}\u{13442}\u{1d159}]/gu;

/** Characters of no width, such as U+200B, joiners and variation selectors. */
const ZERO_WIDTH = /[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]/u;

/** The sequences in which a character of no width changes what is drawn. */
const MEANINGFUL = [
  // Emoji: a regional flag, a keycap, and a picture with its style or its joiner.
  /\u{1f3f4}[\u{e0030}-\u{e007a}]{3,7}\u{e007f}/u,
  /[\d#*]\ufe0f\u20e3/u,
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}][\ufe0e\ufe0f]?(?:\u200d(?=\p{Extended_Pictographic}))?/u,
  // Persian and Indian scripts need joiners, and Chinese and Mongolian choose a letter's form.
  /(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}])\p{L}(?:(?!\p{DI})\p{M})*(?:\p{Join_Control}|\p{Variation_Selector}|\u180e)/u,
];

/** Removes the other characters of no width. Few names have any, and the pattern is slow to make. */
function withoutStrays(text: string): string {
  if (!ZERO_WIDTH.test(text)) return text;
  const meaningful = MEANINGFUL.map(({ source }) => source).join("|");
  return text.replace(new RegExp(`(${meaningful})|${ZERO_WIDTH.source}`, "gu"), "$1");
}

/** Spaces, accents and formatting characters show nothing by themselves. */
const VISIBLE = /[^\s\p{M}\p{Cf}]/u;

/** Puts a name or title on one line, with nothing hidden. An invisible one becomes empty. */
export function tidyName(typed: string): string {
  const spaced = typed.normalize().replace(DISRUPTIVE, " ").replace(BLANK, " ");
  const tidied = withoutStrays(spaced).normalize().replace(/\s+/g, " ").trim();
  return VISIBLE.test(tidied) ? tidied : "";
}

/** A player's name, tidied. */
export const playerName = z
  .string()
  .check(
    z.overwrite(tidyName),
    z.minLength(1, "A name cannot be blank"),
    z.maxLength(NAME_LIMIT, `A name has at most ${NAME_LIMIT} characters`),
  );

/** A name in saved data. An invalid one is read as no name, so that the rest still opens. */
export const storedName = z.optional(
  z.pipe(
    z.string().check(z.overwrite(tidyName), z.maxLength(NAME_LIMIT)),
    z.transform((name) => name || undefined),
  ),
);
