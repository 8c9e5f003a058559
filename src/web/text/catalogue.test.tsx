import { renderHook } from "@testing-library/react";
import { expect, test } from "vitest";
import { addCatalogue } from "./catalogue.ts";
import "./frame-text.ts";

const useText = addCatalogue("test", {
  en: {
    hello: "Hello, {{name}}!",
    all: "{{names, list}}",
    secret: "hidden",
    refusal: { "too-big": "At most {{most}}." },
  },
});

test("a player's name stays text", () => {
  const t = renderHook(useText).result.current;
  for (const name of ["<b>&", "$t(secret)", "{{name}}", "$&"]) {
    expect(t("hello", { name })).toBe(`Hello, ${name}!`);
  }
});

test("a refusal is worded by the game, or else by the frame", () => {
  const t = renderHook(useText).result.current;
  expect(t.refusal({ code: "too-big", data: { most: 9 } })).toBe("At most 9.");
  expect(t.refusal({ code: "not-your-turn" })).toBe("It is not your turn yet.");
  expect(t.refusal({ code: "never-heard-of" })).toBe("That did not work. Please try again.");
});

test("right-to-left data is isolated, in lists and refusals too, and other data is untouched", () => {
  const t = renderHook(useText).result.current;
  expect(t("hello", { name: "👩‍👩‍👧 Zoë" })).toBe("Hello, 👩‍👩‍👧 Zoë!");
  expect(t("hello", { name: "דני 2" })).toBe("Hello, \u2068דני 2\u2069!");
  expect(t("all", { names: ["مريم", "Ann"] })).toBe("\u2068مريم\u2069 and Ann");
  expect(t.refusal({ code: "name-taken", data: { name: "مريم" } })).toContain("\u2068مريم\u2069.");
});
