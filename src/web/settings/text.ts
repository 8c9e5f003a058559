import { addCatalogue } from "../text/catalogue.ts";
import { en } from "./text.en.ts";

export const useSettingsText = addCatalogue("site-settings", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
