import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  title: "Événements de Springfield",
  about:
    "Chaque manche s’ouvre sur l’un d’eux, qui change une règle le temps de cette manche. Il n’y en a pas pour départager des ex æquo.",
  banner: "Cette manche, à Springfield",
  chip: "Événement de la manche : {{name}}",
  dismiss: "Compris !",
  twist: {
    "donut-day": { name: "Fête du donut", rule: "Chaque main reçoit au moins un joker." },
    meltdown: { name: "Alerte nucléaire", rule: "Chaque main reçoit douze cartes au lieu de dix." },
    "snow-day": { name: "Jour de neige", rule: "Les passes ne font passer le tour de personne." },
    "garage-sale": {
      name: "Vide-grenier",
      rule: "Deux pour le prix d’un : un passe fait perdre deux tours.",
    },
    blackout: { name: "Panne de courant", rule: "Personne ne peut piocher dans la défausse." },
    monorail: {
      name: "Monorail",
      rule: "La plus grande combinaison de ta phase demande une carte de moins, sauf si c’est une paire.",
    },
    "spite-fence": {
      name: "Chacun chez soi",
      rule: "Tu ne peux compléter que tes propres combinaisons.",
    },
    lottery: {
      name: "Loterie",
      rule: "Qui vide sa main avance de deux phases, sans jamais dépasser la dernière.",
    },
  },
} satisfies Translation<typeof en>;
