import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./badge-text.en.ts";

export const useBadgeText = addCatalogue("number8-badges", {
  en,
  es: () => import("./badge-text.es.ts"),
  fr: () => import("./badge-text.fr.ts"),
});
