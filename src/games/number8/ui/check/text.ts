import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useCheckText = addCatalogue("number8-check", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
