import type { Translation } from "../text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  music: "Música",
  effects: "Efectos",
  percent: "{{percent}}\u00a0%",
  off: "No",
} satisfies Translation<typeof en>;
