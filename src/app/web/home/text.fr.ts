import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  name: "Rumpus",
  tagline: "Choisis un jeu sur l’étagère.",
  offline: "Tu es hors ligne.",
  "no-server": "Le serveur est injoignable.",
  shelf: "Jeux",
  promise: "Sans compte, sans pub, sans pistage.",
  obstacle: {
    needsServer: "A besoin du serveur",
    notKept: "Pas encore téléchargé",
  },
  carryOn: {
    title: "Reprendre une partie",
    players: "{{players, list}}",
    solo: "Ta partie en cours",
    dismiss: "Retirer de cette liste",
  },
} satisfies Translation<typeof en>;
