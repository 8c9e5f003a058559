import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useTalkText = addCatalogue("number8-talk", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
