import { addCatalogue } from "./catalogue.ts";
import { en } from "./en.ts";

export const useFrameText = addCatalogue("frame", {
  en,
  es: () => import("./es.ts"),
  fr: () => import("./fr.ts"),
});
