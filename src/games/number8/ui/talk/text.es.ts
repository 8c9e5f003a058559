import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  reaction: {
    woohoo: "¡Yuju!",
    doh: "¡Ouch!",
    haha: "¡Ja, ja!",
    nice: "¡Bien hecho!",
    hurry: "¡Date prisa!",
    oops: "¡Uy!",
  },
  react: "Reacción",
  says: "{{name}} dice:",
  choice: { label: "Charla en la mesa", hint: "Los comentarios de los bots" },
} satisfies Translation<typeof en>;
