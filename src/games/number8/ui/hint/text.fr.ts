import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  hint: "Indice",
  thinking: "Voyons…",
  failed: "L’indice n’est pas venu. Touche Indice à nouveau.",
  reason: {
    ready: "Passe à la manche suivante quand tu veux.",
    "draw-only-choice": "Va à la pioche : la défausse t’est interdite.",
    "draw-no-use": "Va à la pioche : le {{card}} ne te sert à rien.",
    "draw-better-odds": "Va à la pioche : elle promet plus que le {{card}}.",
    "take-wild": "Prends le joker : il remplace n’importe quelle carte.",
    "take-completes": "Prends le {{card}}, qui termine ta phase.",
    "take-closer_one": "Prends le {{card}} : il ne t’en manquera qu’une.",
    "take-closer_other": "Prends le {{card}} : il ne t’en manquera que {{count}}.",
    "take-to-hit": "Prends le {{card}} : il complète un groupe.",
    "take-for-later": "Prends le {{card}} : il te servira plus tard.",
    "lay-to-win": "Pose ces cartes, et tu gagnes la partie !",
    "lay-down": "Pose ces cartes pour assurer ta phase.",
    "hit-to-go-out": "Ajoute le {{card}}, et tu peux finir ce tour-ci.",
    "hit-opens": "Ajoute le {{card}}, et le {{next}} pourra suivre.",
    "hit-sheds": "Ajoute le {{card}} : une carte de moins en main.",
    "throw-to-go-out": "Défausse le {{card}}, et tu as fini !",
    "skip-threat": "Fais passer {{name}}, qui a posé et pourrait finir.",
    "skip-rival": "Fais passer {{name}}, qui a besoin de tours pour poser.",
    "throw-safe": "Défausse le {{card}} : {{name}} a boudé ce numéro.",
    "throw-spare": "Défausse le {{card}} : ta phase peut s’en passer.",
    "throw-no-hit": "Défausse le {{card}} : il ne complète rien.",
    "throw-and-wait": "Défausse le {{card}} et pose plus tard : mieux vaut piocher encore.",
    "throw-least-missed": "Défausse le {{card}} : c’est lui qui te manquera le moins.",
  },
  wildAs: {
    "hit-to-go-out": "Ajoute le joker comme {{number}}, et tu peux finir ce tour-ci.",
    "hit-opens": "Ajoute le joker comme {{number}}, et le {{next}} pourra suivre.",
    "hit-sheds": "Ajoute le joker comme {{number}} : une carte de moins en main.",
  },
} satisfies Translation<typeof en>;
