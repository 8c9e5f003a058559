import { renderHook } from "@testing-library/react";
import { expect, test } from "vitest";
import { useText } from "#games/number8/text/text.ts";
import { useSharedText } from "./text.ts";

const shared = () => renderHook(useSharedText).result.current;
const number8 = () => renderHook(useText).result.current;

test("a player's name stays text", () => {
  for (const game of ["<b>&", "{game}", "'{", "#", "$&"]) {
    expect(shared()("play", { game })).toBe(`Play ${game}`);
  }
});

test("a refusal is worded by the game, or else by the shared catalogue", () => {
  const t = number8();
  expect(t.refusal({ code: "group-is-one-colour", data: { colour: "red" } })).toBe(
    "That group takes only red cards and Wilds.",
  );
  expect(t.refusal({ code: "too-few", data: { fewest: 2 } })).toBe(
    "A game needs at least 2 players.",
  );
  for (const code of ["never-heard-of", "constructor", "unknown.name"]) {
    expect(t.refusal({ code })).toBe("That did not work. Please try again.");
  }
});

test("right-to-left data is isolated, in lists and refusals too, and other data is untouched", () => {
  const t = shared();
  expect(t("play", { game: "👩‍👩‍👧 Zoë" })).toBe("Play 👩‍👩‍👧 Zoë");
  expect(t("play", { game: "דני 2" })).toBe("Play \u2068דני 2\u2069");
  expect(t("home.carryOn.players", { players: ["مريم", "Ann"] })).toBe("\u2068مريم\u2069 and Ann");
  expect(t.list(["مريم", "Ann"])).toBe("\u2068مريم\u2069 and Ann");
  expect(t.refusal({ code: "name-taken", data: { name: "مريم" } })).toContain("\u2068مريم\u2069.");
});

test("a count chooses the form of its noun", () => {
  const points = [0, 1, 2].map((count) => number8()("table.points", { count }));
  expect(points).toEqual(["0 pts", "1 pt", "2 pts"]);
});
