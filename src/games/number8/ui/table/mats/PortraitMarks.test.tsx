import { expect, test } from "vitest";
import { leaders } from "./PortraitMarks.tsx";

test.for([
  ["nobody leads a level field", [0, 0, 0], [0, 0, 0], []],
  ["those furthest on share the lead", [2, 1, 2], [0, 0, 0], [0, 2]],
  ["the lower score parts them, but does not make up a phase", [2, 1, 2], [40, 0, 15], [2]],
])("%s", ([, phases, scores, seats]) => {
  const players = phases.map((completed, seat) => ({ completed, score: scores[seat] }));
  expect(leaders({ players })).toEqual(seats);
});
