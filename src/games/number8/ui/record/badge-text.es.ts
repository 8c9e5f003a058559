import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./badge-text.en.ts";

export default {
  badge: {
    "first-win": { name: "Para enmarcar", how: "Gana una partida." },
    "no-wilds": { name: "Sin ciruelas añadidas", how: "Baja tu fase sin comodines." },
    "one-fell-swoop": {
      name: "Visto y no visto",
      how: "Baja y quédate sin cartas en un solo turno.",
    },
    eventful: { name: "Un día cualquiera", how: "Termina una partida con Sucesos de Springfield." },
    "game-designer": { name: "Hazlo tú", how: "Termina una partida con tus propias fases." },
    "full-house": {
      name: "No cabe nadie en el sofá",
      how: "Termina una partida de seis jugadores.",
    },
    "beat-lisa": { name: "Cuadro de honor", how: "Gana a un bot difícil." },
    "full-run": { name: "Fin del trayecto", how: "Completa una escalera del 1 al 12." },
    "plum-crazy": { name: "Empacho de ciruelas", how: "Baja tu fase con cuatro comodines." },
    "choo-choo": { name: "Tren sin frenos", how: "Tira tres saltos en una ronda." },
    comeback: { name: "Gira de regreso", how: "Gana tras ir tres fases por detrás." },
    "clean-sweep": {
      name: "Ni una miga",
      how: "Gana una partida de tres fases o más bajando en todas las rondas.",
    },
  },
  earned_one: "Nueva insignia",
  earned_other: "Nuevas insignias",
} satisfies Translation<typeof en>;
