import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useGuideText = addCatalogue("battlewords-guide", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
