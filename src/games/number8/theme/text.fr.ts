import type { Translation } from "#web/text/catalogue.ts";
import { en } from "./text.en.ts";

export default {
  title: en.title,
  cast: en.cast,
  level: en.level,
  phase: {
    1: "Jambons vapeur",
    2: "Monorail en folie",
    3: "Canyonero 8",
    4: "Pas d’amis avec de la salade",
    5: "Le tableau de Bart",
    6: "Le jeu bâclé d’Homer",
    7: "La mutuelle ! L’appareil de Lisa !",
    8: "Numéro 8 ! Numéro 8 !",
  },
  ownPhase: {
    set: "Sherri, Terri et compagnie",
    run: "Tout le long de la rue",
    colour: "On repeint la ville",
  },
  caption: {
    "phase-steamed-hams": "« Jambons vapeur ! »",
    "phase-monorail": "« Monorail ! Monorail ! Monorail ! »",
    "phase-canyonero": "« Canyonero ! »",
    "phase-salad": "« Pas d’amis avec de la salade ! »",
    "phase-chalkboard": "[la craie grince] « Ay caramba ! »",
    "phase-game-design": "« Zut ! »",
    "phase-dental-plan": "« La mutuelle ! L’appareil de Lisa ! »",
    "phase-number8": "« Numéro 8 » [rot] « Numéro 8 » [rot]",
    "event-number8": "« Numéro 8 » [rot]",
    "event-skip": "[sifflet de train] « Je suis en danger ! »",
    "event-win": "[fanfare] « Youpi ! »",
  },
} satisfies Translation<typeof en>;
