import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useListText = addCatalogue("battlewords-own-lists", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
