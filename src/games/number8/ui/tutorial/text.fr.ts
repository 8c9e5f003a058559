import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
title: "Première partie", learner: "Novice", coach: "Ton coach", leave: "Passer le tuto", progress: "Étapes réussies",
say: {
draw: "Il te faut deux groupes de trois numéros pareils : touche la pioche.",
discard: "Chaque tour finit par une défausse : choisis ce 12 tout seul.",
throw: "Maintenant, touche la défausse.",
watch: "Regarde {{opponent}} poser ses deux groupes.",
take: "Ce 6 termine ton deuxième groupe : prends-le !",
lay: "Deux groupes, et ta phase est prête : touche « Poser ».",
confirm: "Un groupe peut dépasser trois : touche « Poser ces cartes ».",
restore: "Touche la carte marquée pour réparer tes groupes.",
hit: "Tu peux compléter n’importe quel groupe : choisis ton 5.",
hitAgain: "Complète autant que tu peux : choisis ton 10.",
place: "Touche le bon groupe chez {{opponent}}.",
skip: "Un passe coûte un tour à {{opponent}} : choisis-le.",
drawAgain: "{{opponent}} passe son tour : pioche encore !",
wild: "Un joker remplace n’importe quelle carte : choisis-le.",
placeWild: "Touche un groupe : le joker va partout.",
goOut: "Une main vide finit la manche : choisis ta dernière carte.",
throwLast: "Touche la défausse pour finir !",
done: "Bravo !",
},
nudge: "Presque !",
end: {
title: "Tu as vidé ta main !",
body: "C’était la phase 1. Pose les huit avant tout le monde, et tu gagnes.",
learnt: "Ce que tu as appris",
skills: { draw: "Piocher", lay: "Poser", hit: "Compléter", wild: "Joker", skip: "Passe", goOut: "Finir" },
again: "Recommencer", done: "On joue !",
},
} satisfies Translation<typeof en>;
