import { act, render, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { beforeEach, expect, test, vi } from "vitest";
import { accept, refuse } from "#engine/result.ts";
import { parInBackground, reviewInBackground } from "../../review/worker-client.ts";
import { view } from "../../rules/view.ts";
import {
  afterAll,
  boardInRows,
  guesses,
  journalOf,
  ROWS,
  reveal,
} from "../../testing/tiny-boards.ts";
import { GameOver } from "../score/GameOver.tsx";

vi.mock("../../review/worker-client.ts", async () => {
  const { workerApi } = await import("../../review/worker-api.ts");
  const list = ["CAVE", "CODE", "CUBE", "BAKE"];
  return {
    parInBackground: vi.fn(async ([{ state }]) => workerApi.par(state, list)),
    reviewInBackground: vi.fn(async (journal) => workerApi.review(journal, list)),
  };
});

beforeEach(() => void vi.clearAllMocks());

/** Two splashes and a C, the other five words, a wrong CAVE, and then one letter too many. */
const MOVES = [
  reveal(1, 0),
  reveal(1, 1),
  reveal(0, 0),
  ...guesses(...ROWS.slice(1), "CAVE"),
  reveal(0, 2),
  reveal(0, 1),
  ...guesses("CAKE"),
];

async function end({ rules = {}, moves = MOVES, load = accept } = {}) {
  const board = boardInRows(rules);
  const ended = view(afterAll(board, moves));
  const journal = vi.fn(async () => load(journalOf(board, moves)));
  const props = { table: "table", view: ended, ending: ended.ending, journal, onNewGame() {} };
  await act(async () => render(<GameOver {...props} />));
  return journal;
}

const press = async (name) => userEvent.click(await screen.findByRole("button", { name }));
const fact = (name) => screen.getByText(name).nextElementSibling.textContent;

async function openReview() {
  await press("Review");
  return screen.findByRole("dialog", { name: "Review" });
}

test("the ending shows par, and the review is worked out only when it is opened", async () => {
  await end();
  const { score } = await parInBackground.mock.results[0].value;
  await screen.findByText(`Par ${score}`);
  expect(reviewInBackground).not.toHaveBeenCalled();

  const review = within(await openReview());
  const sum = (await review.findByText(/ = your 57$/)).textContent;
  const [par, skill, luck] = sum.replaceAll(/−\s/g, "-").match(/-?\d+/g).map(Number);
  expect([par, par + skill + luck]).toEqual([score, 57]);
  expect(review.getByRole("row", { name: /^CAKE/ }).textContent).toMatch(/^CAKE guessed5/);
});

test("each move has its position, the words that fitted and its chance", async () => {
  await end({ rules: { list: "spanish" } });
  await openReview();
  await press("Next move");
  screen.getByText("After 2 free splashes");
  expect(screen.getByRole("img", { name: "The board after move 1" }).textContent).toMatch(/12C$/);
  const examples = within(screen.getByRole("list", { name: "Words that still fitted" }));
  expect(examples.getByText("CUBE").lang).toBe("es");

  await press(/^Move 7: Wrong guess/);
  expect([fact("Its chance"), fact("Words that fitted there")]).toEqual(["about 1 in 4", "4"]);
  await userEvent.keyboard("{ArrowRight}");
  expect([fact("Words that fitted"), fact("With this letter")]).toEqual(["3", "1"]);

  await userEvent.keyboard("{Home}");
  await press("A spare letter in CAKE");
  screen.getByText("Move 9 of 10");
  screen.getByText(/^Not needed/);
});

test("a quick give-up gets a tip, and no mark for skill", async () => {
  await end({ moves: [{ type: "give-up" }] });
  await openReview();
  await screen.findByText(/Water costs nothing/);
  expect(screen.queryByText("Skill")).toBeNull();
});

test("a board from an own list has no par and no review, and its moves are not read", async () => {
  const journal = await end({ rules: { list: "own" } });
  screen.getByRole("list", { name: "Words" });
  expect(screen.queryByRole("button", { name: "Review" })).toBeNull();
  expect(journal).not.toHaveBeenCalled();
});

test("without the worker the ending is whole, and the review can be tried again", async () => {
  parInBackground.mockRejectedValueOnce(new Error("offline"));
  reviewInBackground.mockRejectedValueOnce(new Error("offline"));
  await end();
  screen.getByRole("list", { name: "Words" });
  expect(screen.queryByText(/^Par/)).toBeNull();
  await openReview();
  await screen.findByText(/did not load/);
  await press("Try again");
  await screen.findByText("Word by word");
});

test.each([
  ["are lost", () => accept(undefined), /were not kept/],
  ["are another game's", ([opening]) => accept([{ ...opening, table: "next" }]), /were not kept/],
  ["have left the server", () => refuse("not-your-seat"), /no longer has/],
])("if the moves %s, the review says so", async (_, load, reason) => {
  await end({ load });
  await openReview();
  await screen.findByText(reason);
  expect(screen.queryByRole("button", { name: "Try again" })).toBeNull();
  expect(parInBackground).not.toHaveBeenCalled();
});
