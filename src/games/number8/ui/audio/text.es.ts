import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  captions: "Subtítulos",
  captionsHint: "Se ven aunque no haya sonido",
} satisfies Translation<typeof en>;
