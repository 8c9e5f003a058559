import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./badge-text.en.ts";

export default {
  badge: {
    "first-win": { name: "À coller sur le frigo", how: "Gagne une partie." },
    "no-wilds": { name: "Sans prunes ajoutées", how: "Pose ta phase sans joker." },
    "one-fell-swoop": { name: "Ni vu ni connu", how: "Pose et vide ta main en un seul tour." },
    eventful: {
      name: "Rien à signaler",
      how: "Termine une partie avec les Événements de Springfield.",
    },
    "game-designer": {
      name: "À monter soi-même",
      how: "Termine une partie avec tes propres phases.",
    },
    "full-house": { name: "Canapé complet", how: "Termine une partie à six." },
    "beat-lisa": { name: "Tableau d’honneur", how: "Bats un bot difficile." },
    "full-run": { name: "Terminus", how: "Complète une suite de 1 à 12." },
    "plum-crazy": { name: "Pas pour des prunes", how: "Pose ta phase avec quatre jokers." },
    "choo-choo": { name: "Train d’enfer", how: "Joue trois passes en une manche." },
    comeback: { name: "Le grand retour", how: "Gagne après trois phases de retard." },
    "clean-sweep": {
      name: "Pas une miette",
      how: "Gagne une partie d’au moins trois phases en posant à chaque manche.",
    },
  },
  earned_one: "Nouveau badge",
  earned_other: "Nouveaux badges",
} satisfies Translation<typeof en>;
