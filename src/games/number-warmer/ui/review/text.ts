import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useReviewText = addCatalogue("number-warmer-review", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
