import { addCatalogue } from "../text/catalogue.ts";
import { en } from "./text.en.ts";

export const useSoundText = addCatalogue("sound", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
