import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  title: "Baraja",
  standard: "Normal",
  fellShort:
    "No se pudo descargar parte de esta baraja. Por ahora se completa con las imágenes normales.",
} satisfies Translation<typeof en>;
