import { addCatalogue, type Text } from "#web/text/catalogue.ts";
import { en } from "./en.ts";

export type PlayText = Text<typeof en>;

export const useText = addCatalogue("battlewords", {
  en,
  es: () => import("./es.ts"),
  fr: () => import("./fr.ts"),
});
