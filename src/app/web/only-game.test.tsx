import { act, render, screen } from "@testing-library/react";
import { expect, onTestFinished, test } from "vitest";
import { App, hrefAtRoot } from "./App.tsx";

function serveOnly(id) {
  document.documentElement.dataset.game = id;
  onTestFinished(() => document.documentElement.removeAttribute("data-game"));
}

function open(id, path) {
  serveOnly(id);
  history.replaceState(null, "", path);
  return act(async () => render(<App />));
}

test.each(["/", "/number-warmer"])("%s is the game, with no way to a shelf", async (path) => {
  await open("number-warmer", path);
  await screen.findByRole("textbox", { name: "Your name" }, { timeout: 60_000 });
  expect(screen.queryAllByRole("link")).toEqual([]);
  expect(document.title).toBe("Number Warmer");
});

test("another game's address leads only to this one", async () => {
  await open("number8", "/battlewords");
  const links = screen.getAllByRole("link");
  expect(links.map((link) => [link.textContent, link.pathname])).toEqual([
    ["Play Number 8", "/number8"],
  ]);
});

test.each([
  ["/battlewords", "/"],
  ["/battlewords/", "/"],
  ["/battlewords?game_id=A", "/?game_id=A"],
  ["/battlewords/daily", "/battlewords/daily"],
])("a link to %s shows as %s", (href, shown) => {
  serveOnly("battlewords");
  expect(hrefAtRoot(href)).toBe(shown);
});
