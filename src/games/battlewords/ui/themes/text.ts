import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useDisplayText = addCatalogue("battlewords-display", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
