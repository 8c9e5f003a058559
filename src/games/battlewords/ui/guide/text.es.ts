import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  radar: "Cada anillo del radar y del tablero es una última letra. Elige un anillo.",
  lines: "El radar marca la fila o la columna donde acaba cada palabra. Recorre una.",
  trace: "El resto de la palabra está a la izquierda de su última letra, o encima.",
  earn: "Para otro intento necesitas otra letra. El agua es gratis: sigue buscando.",
  guess: "¿Sabes la palabra? ¡Escríbela! Cada letra oculta es un punto extra.",
  sum: "{{text}}: {{length}} letras + {{hidden}} sin ver = {{points}} puntos",
  onward: "Adivina pronto: {{best}} puntos es fantástico. Toca una palabra para releerla.",
  skip: "Cerrar la guía",
  again: "Empieza otra partida y la guía irá contigo.",
} satisfies Translation<typeof en>;
