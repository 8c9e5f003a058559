import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useHomeText = addCatalogue("home", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
