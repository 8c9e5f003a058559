import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./summary-text.en.ts";

export const useSummaryText = addCatalogue("number8-phase-lists", {
  en,
  es: () => import("./summary-text.es.ts"),
  fr: () => import("./summary-text.fr.ts"),
});
