import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { App } from "./App.tsx";

test("each box on the shelf leads to its game", () => {
  render(<App />);
  const paths = screen.getAllByRole("link").map((link) => link.getAttribute("href"));
  expect(paths).toEqual(["/number-warmer", "/battlewords", "/number8"]);
});
