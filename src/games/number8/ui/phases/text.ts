import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const usePhasesText = addCatalogue("number8-phases", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
