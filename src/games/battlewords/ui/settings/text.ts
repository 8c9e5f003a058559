import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useSettingsText = addCatalogue("battlewords-settings", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
