import { addCatalogue } from "#web/text/catalogue.ts";
import type { Occasion } from "../bots/talk.ts";
import type { Character } from "./art.ts";
import { type Script, TALK } from "./talk.en.ts";

function keyed(script: Script): Record<string, string> {
  return Object.fromEntries(
    Object.entries(script).flatMap(([character, occasions]) =>
      Object.entries(occasions).flatMap(([occasion, lines]) =>
        lines.map((line, index) => [`${character}/${occasion}/${index}`, line]),
      ),
    ),
  );
}

export const useLines = addCatalogue("number8-lines", {
  en: keyed(TALK),
  es: async () => ({ default: keyed((await import("./talk.es.ts")).TALK) }),
  fr: async () => ({ default: keyed((await import("./talk.fr.ts")).TALK) }),
});

/** The lines go round, so none comes again until all have been said. */
export function lineKey(character: Character, occasion: Occasion, nth: number): string {
  return `${character}/${occasion}/${nth % TALK[character][occasion].length}`;
}
