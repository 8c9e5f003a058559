import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useRecordText = addCatalogue("battlewords-record", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
