import type { Translation } from "../text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  name: "Tu nombre",
  nameHint: "Todos los juegos lo proponen al empezar una partida.",
  soundHint: "Para todos los juegos de este dispositivo",
  data: "Tus datos",
} satisfies Translation<typeof en>;
