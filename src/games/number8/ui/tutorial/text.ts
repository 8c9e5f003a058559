import { addCatalogue, type TextKey } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useTutorialText = addCatalogue("number8-tutorial", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
export type Line = TextKey<typeof en.say>;
