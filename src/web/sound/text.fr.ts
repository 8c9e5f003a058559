import type { Translation } from "../text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  music: "Musique",
  effects: "Effets",
  percent: "{{percent}}\u00a0%",
  off: "Muet",
} satisfies Translation<typeof en>;
