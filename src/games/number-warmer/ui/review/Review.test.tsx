import { act, fireEvent, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { hashText } from "#engine/random.ts";
import { plainEnding, trickyEnding } from "#tests/support/number-warmer/endings.ts";
import { PageLanguage } from "#web/text/language.ts";
import { loadText } from "../../text/text.ts";
import { Review } from "./Review.tsx";

function open(view, onClose = () => {}) {
  const places = ["Ann", "Ben"].map((name) => ({ kind: "person", name }));
  const table = { id: "table", seedHash: hashText(view.revealed?.seed ?? ""), view };
  render(<Review snapshot={{ places, table }} seat={0} onClose={onClose} />);
}

const press = (name) => fireEvent.click(screen.getByRole("button", { name }));
const expectText = (...parts) => {
  for (const part of parts) expect(document.body.textContent).toContain(part);
};

test("a plain game is stepped through by button, key, chart and turn", async () => {
  const onClose = vi.fn();
  open(plainEnding([10, 4, 90, 1, 6, 2, 5, 3]), onClose);
  expectText("Ben won, in spite of", "Ann made");
  press("Step through the game");
  expectText("Ann guessed 10", "this rules out only 10", "Nothing given away", "50 of 100");
  expect(document.activeElement).not.toBe(document.body);

  await userEvent.keyboard("{ArrowRight}");
  expectText("Nearer 4 than 10. Halfway is 7, so it’s 6 or less.", "Possible after: 1–3 and 5–6.");
  expectText("gave away 1 of 99", "Ann goes next, so wins the spare number");
  press("Next turn");
  expectText(
    "90 was already ruled out",
    "gave away 1 of 5 (20%)",
    "3 of 5 60%",
    "No luck either way",
  );
  press(/^Turn 4: Ben, 1, WARMER/);
  expectText("Ben guessed 1");
  fireEvent.change(screen.getByRole("slider"), { target: { value: 8 } });
  expectText("Only 3 was left, and Ben saw it.");
  press("Next turn");
  press("Previous turn");
  expectText("The clues left only 3. That was a sure win!");
  await userEvent.keyboard("{Home}");
  press("See the biggest slip");
  expectText("Turn 7 of 8");
  press("Close");
  expect(onClose).toHaveBeenCalledOnce();
});

test("a win with the first guess is put down to luck", () => {
  open(plainEnding([42]));
  expectText("Ann won with the very first guess.", "Ben never got a turn.");
  press("Next turn");
  expectText("Lucky! The answer added 50% to Ann’s chance.");
});

const opening = () => screen.getAllByRole("paragraph")[0].textContent;

test("the review opens with one sentence, and keeps the percentages folded away", () => {
  open(plainEnding([10, 4, 90, 1, 6, 2, 5, 3]));
  expect(opening()).toBe("You nearly won: when you guessed 5, only 3 fitted the clues.");
  expect(document.querySelector("table").closest("details").open).toBe(false);
});

test("a player is not blamed for a guess that Sparky made for them", () => {
  const places = ["Ann", "Ben"].map((name) => ({ kind: "person", name }));
  const view = plainEnding([10, 4, 90, 1, 6, 2, 5, 3]);
  const table = { id: "table", seedHash: "", view, standInMoves: [{ seat: 0, sequence: 7 }] };
  render(<Review snapshot={{ places, table }} seat={0} onClose={() => {}} />);
  expect(opening()).toBe("You lost this one, but Sparky was guessing for you while you were away.");
});

test.each([
  ["en", "Your chance", "You made", "You guessed 10", "You go next, so you win"],
  ["es", "Tus opciones", "Tuviste", "Probaste el 10", "Después juegas tú"],
  ["fr", "Tes chances", "Tu as fait", "Tu as essayé 10", "Tu joues ensuite"],
])("a player with no name is spoken to (%s)", async (language, chart, summary, ...turns) => {
  const places = ["", "Sparky"].map((name) => ({ kind: "person", name }));
  const table = { id: "table", seedHash: "", view: plainEnding([10, 4, 90, 1, 6, 2, 5, 3]) };
  await loadText(language);
  await act(async () =>
    render(
      <PageLanguage value={language}>
        <Review snapshot={{ places, table }} seat={0} onClose={() => {}} />
      </PageLanguage>,
    ),
  );
  expectText(chart, summary);
  for (const words of turns) {
    await userEvent.keyboard("{ArrowRight}");
    expectText(words);
  }
});

test("a number that does not come from the seed is reported", () => {
  open({ ...trickyEnding(2), revealed: { seed: trickyEnding(2).revealed.seed, path: [1, 1] } });
  expectText("No, something does not match", "It puts the number somewhere else.");
});

test("a tricky draw is reviewed to its last turn, and claims no best play", async () => {
  open(trickyEnding(501));
  expectText("of 250 guesses", "Yes, it checks out");
  expect(screen.getByRole("img", { name: /^Over 500 guesses/ })).toBeDefined();
  press("Step through the game");
  expectText("Chance of hitting: 1%", "No number was likelier.", "then stepped to");
  await userEvent.keyboard("{Shift>}{ArrowRight}{/Shift}");
  expectText("Turn 11 of 500");
  await userEvent.keyboard("{End}");
  expectText("Turn 500 of 500", "got away: a draw", "we know no best play");
});

function openAgainstModel(view, turns) {
  const places = [
    { kind: "person", name: "Ann" },
    { kind: "bot", name: "claude", bot: "claude" },
  ];
  const standInMoves = turns.map((sequence) => ({ seat: 1, sequence }));
  const table = { id: "table", seedHash: hashText(view.revealed.seed), view, standInMoves };
  render(<Review snapshot={{ places, table }} seat={0} onClose={() => {}} />);
}

test("a model gets no credit for a game that Sparky played for it", () => {
  openAgainstModel(plainEnding([10, 4]), [2]);
  expectText("Sparky played every turn for claude.", "Sparky won");
  expect(document.body.textContent.match(/claude/g)).toHaveLength(1);
});

test("a game that Sparky shared with a model is credited to both, and each turn to its player", () => {
  openAgainstModel(plainEnding([10, 4, 90, 1, 6, 2, 5, 3]), [2, 8]);
  expectText("Sparky played 2 of claude’s 4 turns.", "claude + Sparky won");
  press(/^Turn 4: claude, 1, WARMER/);
  expectText("claude guessed 1");
  press(/^Turn 8: Sparky, 3, CORRECT/);
  expectText("Sparky guessed 3", "Only 3 was left, and Sparky saw it.");
});

test("a tricky game's review names Sparky too", () => {
  const ending = trickyEnding(6);
  const first = ending.guesses.findIndex(({ seat }) => seat === 1) + 1;
  openAgainstModel(ending, [first]);
  expectText("Sparky played 1 of claude’s 3 turns.", "claude + Sparky picked a likeliest number");
});

test("a game in progress has no review", () => {
  open({ tricky: false, first: 0, guesses: [] });
  expect(screen.queryByRole("dialog")).toBeNull();
});
