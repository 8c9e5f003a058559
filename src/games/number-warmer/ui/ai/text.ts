import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useText = addCatalogue("number-warmer-ai", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
