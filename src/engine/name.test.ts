import { expect, test } from "vitest";
import { playerName } from "./name.ts";

test.each([
  ["  Ann \t Lee\n", "Ann Lee"],
  ["Zoe\u0308", "Zoë"],
  ["\u202eAnn", "Ann"],
  ["<b>שרה</b> 👩‍🚀", "<b>שרה</b> 👩‍🚀"],
])("%j is the name %j", (typed, name) => {
  expect(playerName.parse(typed)).toBe(name);
});

test.each(["", "   ", "\u200b", "\u0958".repeat(13), "x".repeat(25), 7])(
  "%j is not a name",
  (typed) => {
    expect(playerName.safeParse(typed).success).toBe(false);
  },
);
