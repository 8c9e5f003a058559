import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  captions: "Sous-titres",
  captionsHint: "Affichés même sans le son",
} satisfies Translation<typeof en>;
