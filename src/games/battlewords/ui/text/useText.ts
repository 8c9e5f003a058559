import { addCatalogue } from "#web/text/catalogue.ts";
import { en } from "./en.ts";

export const useText = addCatalogue("battlewords", { en });
