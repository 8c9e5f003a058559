import type { Language } from "#web/text/language.ts";

type Rows = readonly [top: string, middle: string, bottom: string];

/** Each language's usual keyboard, with Ñ where there is room for it. */
const LAYOUTS: Readonly<Record<Language, Rows>> = {
  en: ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"],
  es: ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"],
  fr: ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBNÑ"],
};

/** The keys for a player's language. Ñ is left off only if neither they nor the words use it. */
export function keyRows(player: Language, words: Language | undefined): readonly string[] {
  const needsEnye = player === "es" || words === "es" || words === undefined;
  return LAYOUTS[player].map((row) => (needsEnye ? row : row.replace("Ñ", "")));
}
