import { addCatalogue } from "../text/catalogue.ts";
import { en } from "./text.en.ts";

export const useBackupText = addCatalogue("backup", {
  en,
  es: () => import("./text.es.ts"),
  fr: () => import("./text.fr.ts"),
});
