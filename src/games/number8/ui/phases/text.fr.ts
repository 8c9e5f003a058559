import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  title: "Phases",
  lists: "Liste de phases",
  make: "Créer",
  edit: "Modifier",
  resume: "Reprendre",
  share: "Partager",
  shareTitle: "Partager ces phases",
  shareMessage: "Mes phases de Number 8",
  done: "Terminé",
  phase: "{{number}}. {{needs}}",
  difficulty: {
    pending: "On distribue…",
    grade: { 1: "Facile", 2: "Moyenne", 3: "Corsée", 4: "Difficile", 5: "Infernale" },
    always: "Servie à presque chaque donne",
    often: "Servie dans {{percent}} % des donnes",
    rarely: "Servie dans moins de 1 % des donnes",
    never: "Ne tient pas dans dix cartes",
  },
  editor: {
    title: "Tes propres phases",
    save: "Enregistrer",
    undo: "Annuler",
    addPhase: "Ajouter une phase",
    full: "Une liste compte au plus {{count}} phases.",
    startFrom: "Ou repars d’une liste",
    earlier: "Avancer la phase {{number}}",
    later: "Reculer la phase {{number}}",
    move: "Déplacer",
    remove: "Retirer",
    removePhase: "Retirer la phase {{number}}",
    removeGroup: "Retirer {{need}}",
    fewer: "Une carte de moins",
    more: "Une carte de plus",
    add: { set: "Groupe", run: "Suite", colour: "Couleur" },
    addName: {
      set: "Ajouter un groupe",
      run: "Ajouter une suite",
      colour: "Ajouter un groupe de couleur",
    },
    blank: "Vide",
    slow: "On pose si peu de cartes que vider sa main prendra longtemps.",
    noPhases: "Ajoute d’abord au moins une phase.",
    flawed: "La phase {{number}} est impossible. Modifie-la ou retire-la d’abord.",
  },
  flaw: {
    "no-groups": "Une phase demande au moins une combinaison.",
    "group-too-small": "Une combinaison demande au moins {{least}} cartes.",
    "run-too-long": "Une suite ne dépasse pas {{most}} : il n’y a plus de nombres.",
    "too-many-cards":
      "Il faudrait {{cards}} cartes, et une main n’en compte que {{most}}, même après avoir pioché.",
  },
  link: {
    title: "On t’envoie des phases",
    offer_one:
      "Jouer cette phase à ta prochaine partie ? Si tu as ta propre liste, elle ne change pas.",
    offer_other:
      "Jouer ces {{count}} phases à ta prochaine partie ? Si tu as ta propre liste, elle ne change pas.",
    take: "Jouer ces phases",
    decline: "Non merci",
    broken: "Ce lien n’a pas marché",
    ok: "D’accord",
    fault: {
      "cut-short":
        "Le lien est incomplet : il manque peut-être des phases. Redemande-le et copie-le en entier.",
      altered:
        "Une partie du lien a changé en route : ses phases ne sont pas fiables. Redemande-le.",
      newer: "Le lien vient d’une version de Number 8 plus récente que celle-ci.",
      impossible: "Le lien contient une liste de phases que personne ne pourrait jouer.",
    },
  },
} satisfies Translation<typeof en>;
