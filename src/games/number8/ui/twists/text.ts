import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export const useTwistText = addCatalogue("number8-twists", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
