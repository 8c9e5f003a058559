import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useSeedText = addCatalogue("battlewords-seed", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
