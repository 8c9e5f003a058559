import type { Translation } from "../text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  sound: "Sonido",
  soundHint: "Para todos los juegos de este dispositivo",
  music: "Música",
  effects: "Efectos",
  percent: "{{percent}}\u00a0%",
  off: "No",
} satisfies Translation<typeof en>;
