import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  title: "Jeu de cartes",
  standard: "Classique",
  fellShort:
    "Une partie de ce jeu n’a pas pu être téléchargée. Les images classiques la remplacent pour le moment.",
} satisfies Translation<typeof en>;
