import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  theme: {
    label: "Thème",
    night: "Océan de nuit",
    day: "Lagon au soleil",
    contrast: "Contraste élevé",
  },
  wrongGuessList: { label: "Liste des erreurs", hint: "Affiche les mots que tu as déjà essayés." },
  largeCells: {
    label: "Cases plus grandes",
    hint: "Sur un petit écran, fais glisser le plateau pour tout voir.",
  },
  letterKeys: {
    label: "Clavier du jeu",
    hint: "Écris avec ses touches sans perdre le plateau de vue.",
  },
} satisfies Translation<typeof en>;
