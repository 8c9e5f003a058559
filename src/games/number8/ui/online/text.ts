import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useOnlineText = addCatalogue("number8-online", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
