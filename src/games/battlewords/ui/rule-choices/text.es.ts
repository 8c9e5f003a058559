import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  title: "Reglas",
  list: {
    label: "Lista de palabras",
    classic: "Palabras comunes en inglés.",
    fourth_grade: "Palabras en inglés que conocen los niños.",
    wordlist: "Palabras en inglés, comunes y menos comunes.",
    spanish: "Palabras comunes en español.",
    french: "Palabras comunes en francés.",
    own: "Las palabras de «{{title}}».",
  },
  difficulty: {
    label: "Dificultad",
    easy: "El radar añade la longitud y la dirección.",
    normal: "El radar marca la última letra de cada palabra.",
    hard: "El radar solo da una fila o una columna.",
  },
  crossword: "Las palabras se cruzan en letras comunes.",
  practice: "Con pistas y sin límite de fallos. No se clasifica.",
  mode: {
    label: "Modo",
    classic: "Un acierto te da otro intento.",
    "too-easy": "Un intento por cada letra que encuentras.",
  },
  spacer: {
    label: "Espacio entre palabras",
    "0": "Las palabras pueden tocarse.",
    "1": "Al menos una casilla de agua entre palabras.",
    "2": "Al menos dos casillas de agua entre palabras.",
  },
  waiting: "Las nuevas reglas valen desde la próxima partida.",
  restart: "Empezarla ya",
  done: "Listo",
} satisfies Translation<typeof en>;
