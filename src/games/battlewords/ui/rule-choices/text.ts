import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useRulesText = addCatalogue("battlewords-rules", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
