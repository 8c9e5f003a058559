import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  result: {
    words: "Palabras",
    points_one: "punto",
    points_other: "puntos",
    nextTier_one: "A {{count}} punto de «{{tier}}»",
    nextTier_other: "A {{count}} puntos de «{{tier}}»",
    seeBoard: "Ver tablero",
  },
  logbook: {
    meanings: "Significados",
    empty: "Aquí se anota cada palabra que encuentres, con su significado si lo tiene.",
    back: "Volver al tablero",
  },
  help: {
    title: "Cómo se juega",
    radar: {
      title: "Sigue los anillos",
      body: "Hay seis palabras de 4, 5 y 6 letras, en horizontal o en vertical. Un anillo marca cada última letra: busca a su izquierda o encima.",
    },
    reveal: {
      title: "Una letra, un intento",
      body: "Con cada letra que encuentres puedes adivinar cualquier palabra. El agua no cuesta nada, pero al décimo fallo se acaba la partida.",
    },
    score: {
      title: "Cuanto antes, mejor",
      body: "Una palabra vale sus letras, más 1 por cada una que siga oculta. Aquí, FARO vale 4 + 2.",
    },
    example: "FARO",
    tierFrom: "{{from}}+",
    levels:
      "En Fácil, el anillo indica también la longitud y la dirección. En Difícil, solo ves la fila o la columna de cada última letra.",
    keyboard:
      "Con teclado: muévete con las flechas, destapa con Intro, escribe para adivinar y vuelve al tablero con Esc.",
    guide: "Guíame",
    done: "Entendido",
  },
} satisfies Translation<typeof en>;
