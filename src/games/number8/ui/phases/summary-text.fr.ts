import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./summary-text.en.ts";

export default {
  list: {
    standard: "Les huit de base",
    quick: "Partie rapide",
    classic: "Les dix classiques",
    own: "Les tiennes",
    homeMade: "Faites maison",
    shared: "Reçues",
  },
  length_one: "{{count}} phase",
  length_other: "{{count}} phases",
} satisfies Translation<typeof en>;
