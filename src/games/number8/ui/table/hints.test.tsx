import { act, screen } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { sitOnline } from "#tests/support/number8/game.tsx";
import { button, hand, press, prompt } from "#tests/support/number8/screens.tsx";
import { advise } from "../../bots/advice.ts";
import { adviseInBackground } from "../../bots/worker-client.ts";
import { number8 } from "../../rules/game.ts";
import { cards, position } from "../../testing/position.ts";
import { botSpeed } from "../settings.ts";

vi.mock("../../bots/worker-client.ts");

const ONE_SHORT = { hands: ["R1 G1 B1 R2 G2 R5 G7 B9 Y11 R12", "B7 B8"], discards: "B2" };
const suggested = () =>
  screen
    .queryAllByRole("button", { name: /suggested$/ })
    .map((each) => each.getAttribute("aria-label"));

beforeEach(() => {
  botSpeed.set("instant");
  adviseInBackground.mockReset();
  adviseInBackground.mockImplementation(async (view) =>
    advise(view, new Random({ seed: hashText("hint") })),
  );
});

test("a hint gives Hard's move and its reason, twice alike, until the position changes", async () => {
  sitOnline(position(ONE_SHORT));
  await press("Hint");
  const sentence = "Take the blue 2, which completes your phase.";
  expect(prompt()).toBe(sentence);
  expect(suggested()).toEqual(["Discard pile, blue 2 on top, suggested"]);

  await press(/^red 5/);
  expect(prompt()).toBe("Draw a card first.");
  await press("Hint");
  expect(prompt()).toBe(sentence);
  expect(adviseInBackground).toHaveBeenCalledOnce();

  await press(/^Discard pile/);
  expect(prompt()).toBe("You can lay down your phase!");
  expect(suggested()).toEqual([]);
});

test("after a hint, Lay down proposes the hint's own cards", async () => {
  const groups = [
    ["red-1-1", "green-1-1", "blue-1-1"],
    ["red-2-1", "green-2-1", "wild-1"],
  ];
  adviseInBackground.mockResolvedValue({
    move: { type: "lay", groups },
    reason: { code: "lay-down" },
  });
  sitOnline(position({ hands: ["R1 G1 B1 R2 G2 B2 W Y9 Y11", "B7"], drawn: true }));
  await press("Hint");
  expect(suggested()).toHaveLength(6);
  await press("Lay down", "Lay these down");
  expect(hand()).toEqual(["blue 2, can hit", "yellow 9", "yellow 11"]);
});

test("a hint to hit lights the card and the group, and says what a Wild stands for", async () => {
  const [card, next] = cards("W R9");
  adviseInBackground.mockResolvedValue({
    move: { type: "hit", card: card.id, owner: 0, group: 0, end: "high" },
    reason: { code: "hit-opens", card, next },
  });
  const laid = [["run R4 G5 B6 Y7", "set R1 G1 B1"]];
  sitOnline(position({ hands: ["W R9 Y11 G12", "B7"], laid, completed: [1], drawn: true }));
  await press("Hint");
  expect(prompt()).toBe("Hit with the Wild as 8, so that the red 9 can follow.");
  expect(suggested()).toEqual(["Ann’s run from 4 to 7, suggested", "Wild, can hit, suggested"]);
});

test("a hint to Skip says whom", async () => {
  adviseInBackground.mockResolvedValue({
    move: { type: "discard", card: "skip-1", target: 2 },
    reason: { code: "skip-threat", seat: 2 },
  });
  sitOnline(position({ hands: ["S R9", "B7", "G7"], drawn: true }));
  await press("Hint");
  expect(prompt()).toBe("Skip Christopher, who has laid down and could go out.");
  expect(suggested()).toEqual(["Skip, suggested"]);
});

test("there is none in another's turn", async () => {
  sitOnline(position({ ...ONE_SHORT, turn: 1 }));
  await press("Hint");
  expect((await button("Hint")).getAttribute("aria-disabled")).toBe("true");
  expect(adviseInBackground).not.toHaveBeenCalled();
});

test("one that comes after the move is dropped", async () => {
  const late = Promise.withResolvers();
  adviseInBackground.mockReturnValueOnce(late.promise);
  sitOnline(position(ONE_SHORT));
  await press("Hint");
  expect(prompt()).toBe("Thinking…");
  await press(/^Discard pile/);
  const move = { type: "draw", from: "deck" };
  await act(async () => late.resolve({ move, reason: { code: "draw-only-choice" } }));
  expect(prompt()).toBe("You can lay down your phase!");
});

test("one that fails says so, and can be asked for again", async () => {
  adviseInBackground.mockRejectedValueOnce(new Error("The worker stopped"));
  sitOnline(position(ONE_SHORT));
  await press("Hint");
  expect(prompt()).toBe("No hint came. Press Hint to try again.");
  await press("Hint");
  expect(prompt()).toMatch(/^Take the blue 2/);
});

test("a hinted discard is not questioned", async () => {
  const state = position({ hands: ["R1 G1 B1 R2 G2 B2 Y9 Y11", "B7"], drawn: true });
  const [card] = cards("Y9");
  adviseInBackground.mockResolvedValue({
    ...advise(number8.view(state, 0), new Random({ seed: hashText("hint") })),
    move: { type: "discard", card: card.id },
  });
  sitOnline(state);
  await press("Hint", /^yellow 9/, "Discard yellow 9");
  expect(screen.queryByRole("dialog")).toBeNull();
  expect(hand()).toHaveLength(7);
});
