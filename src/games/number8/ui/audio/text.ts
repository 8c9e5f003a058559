import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useAudioText = addCatalogue("number8-audio", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
