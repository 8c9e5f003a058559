import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  "went-out": "{{name}} a vidé sa main !",
  "laid-last-phase": "{{name}} a posé la dernière phase !",
  "deck-ran-out": "La pioche s’est vidée trois fois",
  standstill: "Trois tours de table, et rien n’a bougé",
  wins: "{{name}} gagne !",
  lowest: "Le plus petit score parmi ceux qui ont fini.",
  tie: "{{names}} sont à égalité. On rejoue la dernière phase, et la première main vide gagne.",
  movesOn: "Passe à la phase {{number}}",
  leaps: "Gros lot ! Passe à la phase {{number}}",
  staysOn: "Reste à la phase {{number}}",
  reached: "A atteint la phase {{number}}",
  finished: "A fini toutes les phases",
  penalty: "+{{count}}",
  next: "Manche suivante",
  waiting: "On attend {{names}}",
  again: "Rejouer",
  mainMenu: "Menu",
  check: "Vérifier",
  seed: "La graine",
  look: "Voir la table",
  points_one: "{{count}} pt",
  points_other: "{{count}} pts",
} satisfies Translation<typeof en>;
