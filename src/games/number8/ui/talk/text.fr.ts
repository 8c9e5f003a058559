import type { Translation } from "#web/text/catalogue.ts";
import type { en } from "./text.en.ts";

export default {
  reaction: {
    woohoo: "Youpi !",
    doh: "Zut !",
    haha: "Ha ha !",
    nice: "Bien joué !",
    hurry: "Plus vite !",
    oops: "Oups !",
  },
  react: "Réagir",
  says: "{{name}} dit :",
  choice: { label: "Bavardages", hint: "Les bulles des bots" },
} satisfies Translation<typeof en>;
