import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useMenuText = addCatalogue("number8-menu", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
