import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { trickyEnding } from "#tests/support/number-warmer/endings.ts";
import { TrickyPath } from "./TrickyPath.tsx";

const text = ({ textContent }) => textContent;

test("a short path is read out in full", () => {
  const view = trickyEnding(3);
  const [a, b, c] = view.revealed.path;
  render(<TrickyPath view={view} guessers={["Ann", "", "Ann"]} />);
  const drawing = screen.getByRole("img", {
    name: `Guess by guess, it stood at ${a}, ${b}, and ${c}.`,
  });
  expect([...drawing.querySelectorAll("small")].map(text)).toEqual([a, b, c].map(String));
  const [first, second] = view.guesses;
  expect(screen.getAllByRole("listitem").map(text)).toEqual([
    `Ann guessed ${first.number} while it stood at ${a}: FIRST GUESS.`,
    `You guessed ${second.number} while it stood at ${b}: ${second.verdict}.`,
    `Ann guessed ${c} while it stood at ${c}: CORRECT.`,
  ]);
});

test.each([
  [[7], "Its path: caught at 7, before it could move"],
  [[7, 8, 9], "Its path: from 7 to 9"],
  [[7, 8, 7], "Its path: from 7 and back again"],
])("the path %j is captioned", (path, caption) => {
  const { container } = render(<TrickyPath view={{ guesses: [], revealed: { path } }} />);
  expect(container.querySelector("figcaption").textContent).toBe(caption);
});

test("a long path is summed up, and every guess keeps its number, player and verdict", () => {
  const view = trickyEnding(300);
  render(<TrickyPath view={view} guessers={[]} />);
  const drawing = screen.getByRole("img", { name: /^Over 300 guesses/ });
  expect(drawing.querySelectorAll("[data-seat]")).toHaveLength(300);
  const beads = drawing.querySelectorAll("[data-verdict]");
  const drawn = [...drawing.querySelectorAll("[data-seat]")].map((counter, turn) => ({
    seat: Number(counter.dataset.seat),
    number: Number(counter.textContent),
    verdict: beads[turn].dataset.verdict,
  }));
  expect(drawn).toEqual(view.guesses);
});

test("nothing is drawn until the path is revealed", () => {
  const { container } = render(<TrickyPath view={{ ...trickyEnding(3), revealed: undefined }} />);
  expect(container.innerHTML).toBe("");
});
