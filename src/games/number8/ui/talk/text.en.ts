import type { Reaction } from "../../reactions.ts";

export const en = {
  reaction: {
    woohoo: "Woo-hoo!",
    doh: "D’oh!",
    haha: "Ha ha!",
    nice: "Nice one!",
    hurry: "Hurry up!",
    oops: "Oops!",
  } satisfies Record<Reaction, string>,
  react: "React",
  says: "{{name}} says:",
  choice: { label: "Table talk", hint: "Bots’ speech bubbles" },
};
