import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  title: "Fases",
  lists: "Lista de fases",
  make: "Crear",
  edit: "Editar",
  resume: "Retomar",
  share: "Compartir",
  shareTitle: "Compartir estas fases",
  shareMessage: "Mis fases de Number 8",
  done: "Listo",
  phase: "{{number}}. {{needs}}",
  difficulty: {
    pending: "Repartiendo…",
    grade: { 1: "Fácil", 2: "Normal", 3: "Exigente", 4: "Difícil", 5: "Brutal" },
    always: "Sale en casi todos los repartos",
    often: "Sale en el {{percent}} % de los repartos",
    rarely: "Sale en menos del 1 % de los repartos",
    never: "No cabe en un reparto de diez",
  },
  editor: {
    title: "Tus propias fases",
    save: "Guardar y usar",
    undo: "Deshacer",
    addPhase: "Añadir una fase",
    full: "Una lista admite {{count}} fases como máximo.",
    startFrom: "O empieza de nuevo con",
    earlier: "Adelantar la fase {{number}}",
    later: "Atrasar la fase {{number}}",
    move: "Mover",
    remove: "Quitar",
    removePhase: "Quitar la fase {{number}}",
    removeGroup: "Quitar {{need}}",
    fewer: "Una carta menos",
    more: "Una carta más",
    add: { set: "Grupo", run: "Escalera", colour: "Color" },
    addName: {
      set: "Añadir un grupo",
      run: "Añadir una escalera",
      colour: "Añadir un grupo de color",
    },
    blank: "Vacía",
    slow: "Se bajan tan pocas cartas que costará mucho vaciar la mano.",
    noPhases: "Primero añade al menos una fase.",
    flawed: "La fase {{number}} es imposible. Primero cámbiala o quítala.",
  },
  flaw: {
    "no-groups": "Una fase necesita al menos una combinación.",
    "group-too-small": "Una combinación necesita al menos {{least}} cartas.",
    "run-too-long": "Una escalera no puede pasar del {{most}}: no hay más números.",
    "too-many-cards":
      "Harían falta {{cards}} cartas, y una mano solo tiene {{most}}, incluso después de robar.",
  },
  link: {
    title: "Te han enviado fases",
    offer_one:
      "¿Quieres jugar esta fase en tu próxima partida? Si tienes una lista propia, se queda como está.",
    offer_other:
      "¿Quieres jugar estas {{count}} fases en tu próxima partida? Si tienes una lista propia, se queda como está.",
    take: "Usar estas fases",
    decline: "No, gracias",
    broken: "Ese enlace no funcionó",
    ok: "De acuerdo",
    fault: {
      "cut-short":
        "El enlace está incompleto, así que pueden faltar fases. Pídelo otra vez y cópialo entero.",
      altered:
        "Parte del enlace cambió por el camino, así que sus fases no son de fiar. Pídelo otra vez.",
      newer: "El enlace se creó con una versión de Number 8 más nueva que esta.",
      impossible: "El enlace trae una lista de fases que nadie podría jugar.",
    },
  },
} satisfies Translation<typeof en>;
