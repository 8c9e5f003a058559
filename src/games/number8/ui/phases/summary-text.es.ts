import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./summary-text.en.ts";

export default {
  list: {
    standard: "Las ocho de siempre",
    quick: "Partida rápida",
    classic: "Las diez clásicas",
    own: "Las tuyas",
    homeMade: "Hechas en casa",
    shared: "Recibidas",
  },
  length_one: "{{count}} fase",
  length_other: "{{count}} fases",
} satisfies Translation<typeof en>;
