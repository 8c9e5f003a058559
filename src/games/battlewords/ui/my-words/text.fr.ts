import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  title: "Mes mots",
  missed: "{{count}} à apprendre",
  learnt_one: "{{count}} appris",
  learnt_other: "{{count}} appris",
  about: "Ces mots t’ont échappé. Chacun reste ici jusqu’à ce que tu le trouves dans une partie.",
  empty:
    "Rien à réviser. Les mots non trouvés à la fin d’une partie sont gardés ici, avec leur définition.",
  language: {
    label: "Mots en",
    en: "Anglais",
    es: "Espagnol",
    fr: "Français",
  },
  remove: "Retirer {{word}}",
  practise: "M’entraîner sur ces mots",
  failed:
    "Impossible de télécharger les mots pour compléter le plateau. Vérifie ta connexion et réessaie.",
  filling: {
    en_one:
      "Il faut deux mots de chaque longueur : {{count}} viendra de la liste anglaise classique.",
    en_other:
      "Il faut deux mots de chaque longueur : {{count}} viendront de la liste anglaise classique.",
    es_one: "Il faut deux mots de chaque longueur : {{count}} viendra de la liste espagnole.",
    es_other: "Il faut deux mots de chaque longueur : {{count}} viendront de la liste espagnole.",
    fr_one: "Il faut deux mots de chaque longueur : {{count}} viendra de la liste française.",
    fr_other: "Il faut deux mots de chaque longueur : {{count}} viendront de la liste française.",
  },
} satisfies Translation<typeof en>;
