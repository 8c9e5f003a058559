import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  continue: "Continuar",
  round: "Ronda {{number}}",
  single: "Un jugador",
  multiplayer: "Multijugador local",
  online: "Jugar en línea",
  seated: "Tienes asiento",
  tutorial: "Tutorial",
  record: "Álbum",
  offer: {
    title: "¿Primera vez?",
    body: "Aprende en tres minutos.",
    accept: "Enséñame",
    decline: "No, gracias",
  },
  options: { title: "Opciones" },
  about: {
    title: "Acerca de",
    fanGame: "Un juego de fans, no oficial",
    names:
      "Number 8 es un homenaje a Los Simpson, con reglas inspiradas en Phase 10. Esos nombres, y los nombres y frases de los personajes, pertenecen a sus dueños, que ni hicieron este juego ni lo respaldan.",
    free: "Sin anuncios ni rastreo",
    privacy:
      "No hay nada que comprar ni cuenta que crear. Tus opciones, tu álbum y las partidas de este dispositivo se quedan en este navegador. Las mesas en línea, con los nombres de sus jugadores, se guardan en el servidor.",
    credits: "Créditos",
    art: "Los dibujos y la música son nuestros.",
    sounds:
      "Los instrumentos suenan con FluidSynth y el SoundFont MuseScore General (licencia MIT). Las voces están sintetizadas con CMU Flite.",
    fonts:
      "Las tipografías son Fredoka y Grandstander, de los autores de sus proyectos, bajo la SIL Open Font License 1.1.",
  },
} satisfies Translation<typeof en>;
