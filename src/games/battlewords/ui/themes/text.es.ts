import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  theme: { label: "Tema", night: "Mar de noche", day: "Laguna al sol", contrast: "Alto contraste" },
  wrongGuessList: { label: "Lista de fallos", hint: "Muestra las palabras que ya has probado." },
  largeCells: {
    label: "Casillas más grandes",
    hint: "En una pantalla pequeña, desliza el tablero para verlo entero.",
  },
  letterKeys: {
    label: "Teclado del juego",
    hint: "Escribe con sus teclas sin perder de vista el tablero.",
  },
} satisfies Translation<typeof en>;
