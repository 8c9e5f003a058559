import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  title: "Graine",
  field: "Joue une graine",
  example: "ce que tu veux",
  play: "Jouer",
  hint: {
    plain:
      "Qui tape la même chose a le même plateau, avec tes règles : {{list}}, espace {{spacer}}, sans mots croisés.",
    crossword:
      "Qui tape la même chose a le même plateau, avec tes règles : {{list}}, espace {{spacer}}, mots croisés.",
  },
  empty: "Tape d’abord une graine : un mot, un prénom ou une date.",
  long: "Une graine a au plus {{most}} caractères.",
  board: {
    title: "La graine de ce plateau",
    share: "Son lien contient aussi les règles.",
    invite: "Joue mon plateau BattleWords",
    none: "Ce plateau n’en a pas. Tout nouveau plateau d’une liste du jeu en a une.",
  },
} satisfies Translation<typeof en>;
