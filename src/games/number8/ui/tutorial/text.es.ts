import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
title: "Primera partida", learner: "Principiante", coach: "Tu guía", leave: "Omitir tutorial", progress: "Pasos completados",
say: {
draw: "Necesitas dos grupos de tres números iguales: toca el mazo.",
discard: "Cada turno acaba con un descarte: elige ese 12 solitario.",
throw: "Ahora toca el descarte.",
watch: "Mira cómo {{opponent}} baja sus dos grupos.",
take: "Ese 6 completa tu segundo grupo. ¡Tómalo!",
lay: "Dos grupos completan tu fase: toca «Bajar».",
confirm: "Un grupo puede tener más de tres: toca «Bajar estas».",
restore: "Toca la carta marcada para arreglar tus grupos.",
hit: "Ya puedes añadir a cualquier grupo: elige tu 5.",
hitAgain: "Añade todas las que puedas: elige tu 10.",
place: "Toca el grupo de {{opponent}} donde encaja.",
skip: "Un salto deja a {{opponent}} sin turno: elígelo.",
drawAgain: "{{opponent}} pierde el turno. ¡Roba otra vez!",
wild: "Un comodín vale por cualquier carta: elígelo.",
placeWild: "Toca cualquier grupo: el comodín encaja en todos.",
goOut: "Sin cartas, cierras la ronda: elige la última.",
throwLast: "¡Toca el descarte para cerrar!",
done: "¡Lo lograste!",
},
nudge: "¡Casi!",
end: {
title: "¡Cerraste la ronda!",
body: "Esa fue la fase 1. Baja las ocho antes que nadie y ganas.",
learnt: "Lo que aprendiste",
skills: { draw: "Robar", lay: "Bajar", hit: "Añadir", wild: "Comodín", skip: "Salto", goOut: "Cerrar" },
again: "Repetir", done: "¡A jugar!",
},
} satisfies Translation<typeof en>;
