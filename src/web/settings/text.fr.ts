import type { Translation } from "../text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  name: "Ton nom",
  nameHint: "Chaque jeu le propose au début d’une partie.",
  soundHint: "Pour tous les jeux de cet appareil",
  data: "Tes données",
} satisfies Translation<typeof en>;
