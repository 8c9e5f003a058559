import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const usePackText = addCatalogue("number8-packs", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
