import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useGameText = addCatalogue("number8-game", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
