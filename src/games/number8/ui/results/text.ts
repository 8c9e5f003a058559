import { addCatalogue, type Text } from "#web/text/catalogue.ts";
import type { Summary } from "../../rules/state.ts";
import type { Sitter } from "../sitters.ts";
import { en } from "./text.en.ts";

export const useResultsText = addCatalogue("number8-results", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});

/** How the round ended, as a headline. */
export function endingOf(
  t: Text<typeof en>,
  { ending }: Summary,
  sitters: readonly Sitter[],
): string {
  return t(ending.kind, { name: "seat" in ending ? sitters[ending.seat]?.name : undefined });
}
