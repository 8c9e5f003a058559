import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useSetupText = addCatalogue("number8-setup", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
