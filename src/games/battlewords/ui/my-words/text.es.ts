import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  title: "Mis palabras",
  missed: "{{count}} por aprender",
  learnt_one: "{{count}} aprendida",
  learnt_other: "{{count}} aprendidas",
  about: "Estas se te escaparon. Cada una se queda aquí hasta que la adivines en una partida.",
  empty:
    "Nada que practicar. Aquí se guardan, con su significado, las palabras que quedan sin resolver al final de una partida.",
  language: {
    label: "Palabras en",
    en: "Inglés",
    es: "Español",
    fr: "Francés",
  },
  remove: "Quitar {{word}}",
  practise: "Practicar estas palabras",
  failed:
    "No se pudieron descargar las palabras para completar el tablero. Revisa la conexión e inténtalo otra vez.",
  filling: {
    en_one:
      "Un tablero lleva dos palabras de cada longitud, así que {{count}} saldrá de la lista de inglés clásico.",
    en_other:
      "Un tablero lleva dos palabras de cada longitud, así que {{count}} saldrán de la lista de inglés clásico.",
    es_one:
      "Un tablero lleva dos palabras de cada longitud, así que {{count}} saldrá de la lista de español.",
    es_other:
      "Un tablero lleva dos palabras de cada longitud, así que {{count}} saldrán de la lista de español.",
    fr_one:
      "Un tablero lleva dos palabras de cada longitud, así que {{count}} saldrá de la lista de francés.",
    fr_other:
      "Un tablero lleva dos palabras de cada longitud, así que {{count}} saldrán de la lista de francés.",
  },
} satisfies Translation<typeof en>;
