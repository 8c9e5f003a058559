import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./banter.en.ts";

export const useBanterText = addCatalogue("number-warmer-banter", {
  en,
  es: () => import("./banter.es.ts"),
  fr: () => import("./banter.fr.ts"),
});
