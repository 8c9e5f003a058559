import type { Sense } from "./wordnet.ts";

export function meaningOf(senses: readonly Sense[]): string {
  return (
    senses.toSorted((a, b) => b.tagged - a.tagged || a.number - b.number)[0]?.gloss.split(";")[0] ??
    ""
  );
}
