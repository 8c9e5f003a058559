import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  result: {
    words: "Mots",
    points_one: "point",
    points_other: "points",
    nextTier_one: "Encore {{count}} point pour «\u00a0{{tier}}\u00a0»",
    nextTier_other: "Encore {{count}} points pour «\u00a0{{tier}}\u00a0»",
    seeBoard: "Voir le plateau",
  },
  logbook: {
    meanings: "Définitions",
    empty: "Chaque mot que tu trouves est noté ici, avec sa définition s’il en a une.",
    back: "Retour au plateau",
  },
  help: {
    title: "Comment jouer",
    radar: {
      title: "Suis les anneaux",
      body: "Six mots de 4, 5 et 6 lettres se cachent en ligne ou en colonne. Un anneau marque chaque dernière lettre\u00a0: cherche à sa gauche ou au-dessus.",
    },
    reveal: {
      title: "Une lettre, un essai",
      body: "Chaque lettre trouvée te permet de proposer n’importe quel mot. L’eau ne coûte rien, mais la dixième erreur termine la partie.",
    },
    score: {
      title: "L’audace paie",
      body: "Un mot vaut sa longueur, plus 1 par lettre encore cachée. Ici, PORT vaut 4 + 2.",
    },
    example: "PORT",
    tierFrom: "{{from}}+",
    levels:
      "En Facile, l’anneau donne aussi la longueur et le sens du mot. En Difficile, tu ne vois que la ligne ou la colonne de chaque dernière lettre.",
    keyboard:
      "Au clavier\u00a0: les flèches te déplacent, Entrée dévoile, une lettre commence un essai et Échap ramène au plateau.",
    guide: "Guide-moi",
    done: "Compris",
  },
} satisfies Translation<typeof en>;
