import { renderHook } from "@testing-library/react";
import { expect, test } from "vitest";
import { cards } from "../../testing/position.ts";
import { useText } from "../../text/text.ts";
import { latestNews } from "./news.ts";

const [seven, wild, skip] = cards("R7 W S");
const by = (type, card, more) => ({ type, seat: 0, card, ...more });

test.for([
  ["Ann drew.", [by("threw", wild), by("drew", seven)]],
  ["Ann took red 7 and hit Wild.", [by("took", seven), by("hit", wild)]],
  [
    "Ann drew, laid down, and hit 2 cards.",
    [by("drew"), by("laid"), by("hit", wild), by("hit", seven)],
  ],
  ["Ann drew and laid down.", [by("drew"), by("laid"), by("hit", wild), by("undid")]],
  [
    "Ann drew and threw a Skip at Ben. The discards are reshuffled. Ben loses a turn.",
    [
      by("drew"),
      by("threw", skip, { target: 1 }),
      { type: "refilled" },
      { type: "skipped", seat: 1 },
    ],
  ],
  ["First discard: Skip. Ann loses a turn.", [{ type: "turned-up", card: skip }, by("skipped")]],
])("%s", ([sentence, events]) => {
  const t = renderHook(useText).result.current;
  expect(latestNews(t, events, [{ name: "Ann" }, { name: "Ben" }])).toBe(sentence);
});
