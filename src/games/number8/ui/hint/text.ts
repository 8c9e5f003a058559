import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useHintText = addCatalogue("number8-hint", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
