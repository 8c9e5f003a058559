import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  page: "Reto de BattleWords",
  mode: "Modo reto",
  id: "ID {{id}}",
  label: "Reto: {{name}}",
  leaderboard: "Clasificación",
  sending: "Enviando…",
  goal: {
    beat_one: "Supera {{count}} punto en {{time}}",
    beat_other: "Supera {{count}} puntos en {{time}}",
    unvouched: "en el equipo de su autor",
    none: "Gana quien más puntúe, y luego el más rápido",
  },
  sent: {
    heading: "Qué se envía al servidor",
    words: "Las seis palabras: {{words, list}}",
    meanings: "Sus significados, tal como están en tu lista",
    title: "El nombre de la lista, «{{title}}»",
    rules: "Las reglas elegidas",
    listAndRules: "Con qué lista y qué reglas has jugado",
    target_one: "Tu {{count}} punto en {{time}}, como marca a superar",
    target_other: "Tus {{count}} puntos en {{time}}, como marca a superar",
    token: "Una clave al azar que señala a este navegador como autor",
    nothingElse: "Tu nombre no se envía. Cualquiera con el enlace puede jugar.",
  },
  share: {
    generate: "Crear enlace para compartir",
    title: "Reta a alguien",
    about: "Buscará las mismas seis palabras, escondidas en otros sitios.",
    send: "Enviar y crear enlace",
    practice: "Una partida de práctica no deja marca a superar.",
    untouched: "Un tablero abandonado sin tocar no deja marca a superar.",
  },
  link: {
    title: "Comparte este reto",
    invite: "Acepta mi reto de BattleWords",
    existed: "Ya había un reto con estas palabras y reglas. Conserva su marca a superar.",
    existedBare: "Ya había un reto con estas palabras y reglas. Sigue igual, sin marca a superar.",
    about:
      "El enlace no desvela ninguna palabra. Lo tienes en Retos, en el menú de una partida normal.",
  },
  verdict: {
    "more-points_one": "¡Ganas por {{count}} punto!",
    "more-points_other": "¡Ganas por {{count}} puntos!",
    quicker: "¡Ganas por tiempo!",
    level: "¡Empate total!",
    slower: "Mismos puntos, más tiempo",
    "fewer-points_one": "Te faltó {{count}} punto",
    "fewer-points_other": "Te faltaron {{count}} puntos",
  },
  end: {
    target_one: "A superar: {{count}} punto en {{time}}",
    target_other: "A superar: {{count}} puntos en {{time}}",
    rank: "N.º {{rank, number}}",
    of_one: "de {{count, number}} jugador",
    of_other: "de {{count, number}} jugadores",
    again: "Esta partida no puntúa. Solo la primera cuenta para la clasificación.",
    known: "Esta partida no puntúa, porque sus palabras se enviaron desde este navegador.",
    passOn: "Pasar el reto",
    playAgain: "Repetir sin puntuar",
  },
  join: {
    about:
      "Todos buscan las mismas seis palabras. Cuenta tu primera partida, y el reloj arranca con tu primera casilla.",
    start: "Empezar",
    hint: "Lo verá cualquiera que tenga este enlace. Basta con tu nombre de pila.",
  },
  class: {
    title: "Reto de clase",
    about:
      "Todos reciben estas seis palabras, cada cual en su tablero. Tú ves llegar los resultados.",
    words: "Las seis palabras",
    draw: "Sacar otras",
    cannotCross:
      "No hemos encontrado seis palabras de esta lista que se crucen, así que el tablero será normal.",
    join: "Escanea para entrar",
    enlarge: "Ampliar para el proyector",
    results: "Resultados en directo",
    csv: "Exportar CSV",
    play: "Probarlo",
    again:
      "Puedes mostrar esta página: no tiene ninguna palabra del reto. La encontrarás en Retos, en el menú de este navegador.",
  },
  list: {
    title: "Retos",
    empty: "Aquí saldrán los retos que crees o juegues.",
    how: "Para retar a alguien, termina una partida y elige Crear enlace para compartir. Para retar a una clase, abre una de tus listas.",
    lists: "Abrir mis listas",
    sharer: "Compartido el {{date}} · {{id}}",
    teacher: "Clase del {{date}} · {{id}}",
    player: "Abierto el {{date}} · {{id}}",
    unfinished: "A medias",
  },
} satisfies Translation<typeof en>;
