import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { trickyEnding } from "#tests/support/number-warmer/endings.ts";
import { TrickyPath } from "./TrickyPath.tsx";

test("a short path is read out in full", () => {
  const view = trickyEnding(3);
  const [a, b, c] = view.revealed.path;
  render(<TrickyPath view={view} />);
  const drawing = screen.getByRole("img", {
    name: `Guess by guess, it stood at ${a}, ${b}, and ${c}.`,
  });
  expect(drawing.querySelector("polyline").getAttribute("points").split(" ")).toHaveLength(3);
});

test.each([
  [[7], "Its path: caught at 7, before it could move"],
  [[7, 8, 9], "Its path: from 7 to 9"],
  [[7, 8, 7], "Its path: from 7 and back again"],
])("the path %j is captioned", (path, caption) => {
  const { container } = render(<TrickyPath view={{ guesses: [], revealed: { path } }} />);
  expect(container.querySelector("figcaption").textContent).toBe(caption);
});

test("a long path is summed up, and its guesses go unlabelled", () => {
  render(<TrickyPath view={trickyEnding(300)} />);
  const drawing = screen.getByRole("img", { name: /^Over 300 guesses/ });
  expect(drawing.querySelectorAll("[data-seat]")).toHaveLength(300);
  expect(drawing.querySelectorAll("[data-seat] text")).toHaveLength(0);
});

test("nothing is drawn until the path is revealed", () => {
  const { container } = render(<TrickyPath view={{ ...trickyEnding(3), revealed: undefined }} />);
  expect(container.innerHTML).toBe("");
});
