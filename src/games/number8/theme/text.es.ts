import type { Translation } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export default {
  title: en.title,
  cast: en.cast,
  level: en.level,
  phase: {
    1: "Jamones al vapor",
    2: "Locura en el monorriel",
    3: "Canyonero 8",
    4: "Con ensalada no se hacen amigos",
    5: "La pizarra de Bart",
    6: "El juego a medio hacer de Homer",
    7: "¡Plan dental! ¡Frenos para Lisa!",
    8: "¡Número 8! ¡Número 8!",
  },
  ownPhase: { set: "Sherri, Terri y compañía", run: "Calle abajo", colour: "A pintar la ciudad" },
  caption: {
    "phase-steamed-hams": "«¡Jamones al vapor!»",
    "phase-monorail": "«¡Monorriel! ¡Monorriel! ¡Monorriel!»",
    "phase-canyonero": "«¡Canyonero!»",
    "phase-salad": "«¡Con ensalada no se hacen amigos!»",
    "phase-chalkboard": "[chirría la tiza] «¡Ay, caramba!»",
    "phase-game-design": "«¡Ouch!»",
    "phase-dental-plan": "«¡Plan dental! ¡Frenos para Lisa!»",
    "phase-number8": "«Número 8» [eructo] (bis)",
    "event-number8": "«Número 8» [eructo]",
    "event-skip": "[silbato de tren] «¡Estoy en peligro!»",
    "event-win": "[fanfarria] «¡Yuju!»",
  },
} satisfies Translation<typeof en>;
