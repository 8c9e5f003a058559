import { addCatalogue } from "#web/text/catalogue.ts";
import type { Reaction } from "../../reactions.ts";

const reaction = {
  woohoo: "Woo-hoo!",
  doh: "D’oh!",
  haha: "Ha ha!",
  nice: "Nice one!",
  hurry: "Hurry up!",
  oops: "Oops!",
} satisfies Record<Reaction, string>;

const en = {
  reaction,
  react: "React",
  says: "{{name}} says:",
  choice: { label: "Table talk", hint: "Bots’ speech bubbles" },
};

export const useTalkText = addCatalogue("number8-talk", { en });
