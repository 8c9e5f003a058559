import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useThemeText = addCatalogue("number8-theme", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
