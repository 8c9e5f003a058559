import { act, render, screen, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { accept } from "#engine/result.ts";
import { sitOnline } from "#tests/support/number8/game.tsx";
import { button, press } from "#tests/support/number8/screens.tsx";
import { thinkMedium } from "../../bots/medium.ts";
import { callReviewWorker } from "../../review/worker-client.ts";
import { makeView } from "../../rules/view.ts";
import { playOut } from "../../testing/journals.ts";
import { cards, phase, position } from "../../testing/position.ts";
import { roomAt } from "../../testing/room.ts";
import { ReviewButton } from "./ReviewButton.tsx";

vi.mock("../../review/worker-client.ts", async () => {
  const { workerApi } = await import("../../review/worker-api.ts");
  return { callReviewWorker: vi.fn(async (ask) => ask(workerApi)) };
});

/** Ann has no pair, and throws away a Wild. Ben, who was dealt two big sets, goes out with it. */
const start = position({
  hands: ["R3 G10 R7 W R1 G5 Y9 R11 G12 Y2", "B4 R4 G4 Y4 B4 B6 R6 G6 Y6 B6"],
  deck: "R8",
  phases: [phase("s3 s3"), phase("s3 s3")],
});
const script = [
  { type: "draw", from: "deck" },
  { type: "discard", card: "wild-1" },
];
const players = [thinkMedium, thinkMedium];
const game = playOut(start, { players, script });
const round = playOut(start, { players, script, lastRound: 1 });

async function review(state, journal, held = [0]) {
  const table = { id: "table", seedHash: "0000", view: makeView(state, 0) };
  const props = { table, held, places: roomAt(state).places, journal: async () => accept(journal) };
  await act(async () => render(<ReviewButton {...props} />));
  await press("Review");
}

const choose = async (name) => userEvent.click(await screen.findByRole("radio", { name }));

test("a round's review tells luck from skill, and shows nothing of a later deal", async () => {
  await review(round.end, game.journal);
  await screen.findByText(
    "Ben had luckier cards than you, and one of your moves could have been better.",
  );
  const dialog = screen.getByRole("dialog", { name: "Review of round 1" });
  expect(within(dialog).getByRole("table", { name: "Luck" }).textContent).toMatch(/AnnBen.*0 of 1/);
  expect(screen.queryByRole("combobox")).toBeNull();
  expect(screen.queryByText("Check this game")).toBeNull();
  within(dialog).getByText(/^The game can’t pick who gets lucky/);

  await choose("Your moves");
  const mistake = screen.getByRole("listitem");
  expect(mistake.textContent).toMatch(/You discarded the Wild\..*Hard bot’s choiceDiscard the /);
  within(mistake).getByRole("img", { name: /^Your hand: red 1, yellow 2, .*red 8, .*Wild$/ });
});

test("not going out is a missed chance, even where it costs little", async () => {
  const bothDown = position({
    hands: ["Y10 R1", "B1 B5"],
    laid: [
      ["set R4 G4 Y4", "run R6 G7 Y8 R9"],
      ["set B10 R10 G10", "set B2 R2 G2"],
    ],
    drawn: true,
  });
  const script = [{ type: "discard", card: cards("R1")[0].id }];
  const { end, journal } = playOut(bothDown, { players, script, lastRound: 1 });
  await review(end, journal);
  await choose("Your moves");
  await screen.findByRole("heading", { name: "Round 1 Missed chance" });
});

test("people who share a device each have a review, and sound play is praised", async () => {
  await review(round.end, round.journal, [0, 1]);
  await choose("Your moves");
  await userEvent.selectOptions(screen.getByRole("combobox", { name: "Whose review" }), "Ben");
  await screen.findByText("You won with the luckiest cards, and played them well.");
  screen.getByRole("heading", { name: "Well played!" });
});

test("a game's review goes round by round, and leads on to the check", async () => {
  await review(game.end, game.journal);
  const byRound = await screen.findByRole("table", { name: "Round by round" });
  expect(within(byRound).getAllByRole("rowheader")).toHaveLength(game.end.roundNumber);
  await userEvent.selectOptions(screen.getByRole("combobox", { name: "Rounds" }), "Round 1");
  await screen.findByText(
    "Ben had luckier cards than you, and one of your moves could have been better.",
  );
  await press("Check this game");
  await screen.findByRole("dialog", { name: "Check this game" });
});

test("a player whose moves were all a stand-in's is neither blamed nor praised", async () => {
  await review(
    round.end,
    round.journal.map((line) => ({ ...line, standIn: true })),
  );
  await screen.findByText("You made no moves here, so there is only luck to show.");
});

test.each([
  ["lost", undefined],
  ["another table's", round.journal.with(0, { ...round.journal[0], table: "rematch" })],
])("a journal that is %s is said to be lost, with no offer to try again", async (_, journal) => {
  await review(round.end, journal);
  expect((await screen.findByRole("alert")).textContent).toMatch(/were not kept/);
  expect(screen.queryByRole("button", { name: "Try again" })).toBeNull();
});

test("a worker that does not load can be tried again", async () => {
  callReviewWorker.mockRejectedValueOnce(new Error("A worker failed"));
  await review(round.end, round.journal);
  expect((await screen.findByRole("alert")).textContent).toMatch(/did not load/);
  await press("Try again");
  await screen.findByRole("table", { name: "Luck" });
});

test("an online round has no review until the game is over", async () => {
  const room = sitOnline(round.end);
  await button("Next round");
  expect(screen.queryByRole("button", { name: "Review" })).toBeNull();
  room.change({ state: game.end });
  await button("Review");
});
