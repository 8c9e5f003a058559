import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  title: "Semilla",
  field: "Juega una semilla",
  example: "lo que tú quieras",
  play: "Jugar",
  hint: {
    plain:
      "Quien escriba lo mismo tendrá el mismo tablero, si usa tus reglas: {{list}}, espacio {{spacer}}, sin crucigrama.",
    crossword:
      "Quien escriba lo mismo tendrá el mismo tablero, si usa tus reglas: {{list}}, espacio {{spacer}}, crucigrama.",
  },
  empty: "Escribe primero una semilla: vale una palabra, un nombre o una fecha.",
  long: "Una semilla tiene como mucho {{most}} caracteres.",
  board: {
    title: "La semilla de este tablero",
    share: "Su enlace lleva también las reglas.",
    invite: "Juega mi tablero de BattleWords",
    none: "Este tablero no tiene. Los tableros nuevos de las listas del juego sí.",
  },
} satisfies Translation<typeof en>;
