import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  title: "Règles",
  list: {
    label: "Liste de mots",
    classic: "Des mots anglais courants.",
    fourth_grade: "Des mots anglais que les enfants connaissent.",
    wordlist: "Des mots anglais courants, et de plus rares.",
    spanish: "Des mots espagnols courants.",
    french: "Des mots français courants.",
    own: "Les mots de « {{title}} ».",
  },
  difficulty: {
    label: "Difficulté",
    easy: "Le radar ajoute la longueur et le sens.",
    normal: "Le radar marque chaque dernière lettre.",
    hard: "Le radar ne donne qu’une ligne ou une colonne.",
  },
  crossword: "Les mots se croisent sur une lettre commune.",
  practice: "Des indices, sans limite d’erreurs. Hors classement.",
  mode: {
    label: "Mode",
    classic: "Un bon essai en donne un autre.",
    "too-easy": "Un essai par lettre trouvée.",
  },
  spacer: {
    label: "Espace entre les mots",
    "0": "Les mots peuvent se toucher.",
    "1": "Au moins une case d’eau entre les mots.",
    "2": "Au moins deux cases d’eau entre les mots.",
  },
  waiting: "Ces règles valent pour la prochaine partie.",
  restart: "La lancer",
  done: "Terminé",
} satisfies Translation<typeof en>;
