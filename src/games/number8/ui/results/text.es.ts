import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  "went-out": "¡{{name}} cerró la ronda!",
  "laid-last-phase": "¡{{name}} bajó la última fase!",
  "deck-ran-out": "El mazo se agotó tres veces",
  standstill: "Tres vueltas, y nadie avanzó",
  wins: "¡Gana {{name}}!",
  lowest: "La puntuación más baja entre quienes terminaron.",
  tie: "{{names}} empatan. Repiten la última fase, y gana quien cierre primero.",
  movesOn: "Pasa a la fase {{number}}",
  leaps: "¡Premio gordo! Pasa a la fase {{number}}",
  staysOn: "Sigue en la fase {{number}}",
  reached: "Llegó a la fase {{number}}",
  finished: "Completó todas las fases",
  penalty: "+{{count}}",
  next: "Siguiente ronda",
  waiting: "Esperando a {{names}}",
  again: "Otra vez",
  mainMenu: "Menú",
  check: "Comprobar",
  seed: "La semilla",
  look: "Ver la mesa",
  points_one: "{{count}} pt",
  points_other: "{{count}} pts",
} satisfies Translation<typeof en>;
