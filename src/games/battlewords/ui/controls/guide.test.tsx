import { expect, test } from "vitest";
import { hashText } from "#engine/random.ts";
import { cellsOf } from "../../rules/board.ts";
import { game } from "../../rules/game.ts";
import { searchLesson } from "./guide.ts";

test("only a last letter sends the player to look left of it or above it", () => {
  const options = game.options.parse({
    variant: { list: "classic", mode: "classic", spacer: 1 },
    words: ["KELP", "REEF", "CORAL", "WHALE", "ANCHOR", "SHRIMP"],
  });
  const state = game.setup(options, 1, hashText("sea"));
  const lessons = cellsOf(state.words.find(({ text }) => text === "KELP")).map((cell) =>
    searchLesson(game.view(game.play(state, 0, { type: "reveal", cell }, 0).value, 0)),
  );
  expect(lessons).toEqual(["guess", "guess", "guess", "trace"]);
});
