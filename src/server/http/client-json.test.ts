import { expect, test } from "vitest";
import { NESTING_LIMIT, parseClientJson } from "./client-json.ts";

const nested = (levels) => `${'{"a":'.repeat(levels - 1)}[]${"}".repeat(levels - 1)}`;

test("nesting is taken up to the limit, and brackets in text do not count", () => {
  expect(parseClientJson(nested(NESTING_LIMIT))).toEqual(JSON.parse(nested(NESTING_LIMIT)));
  expect(parseClientJson(nested(NESTING_LIMIT + 1))).toBeUndefined();
  expect(parseClientJson(`"${"[".repeat(99)}"`)).toHaveLength(99);
});

test.each([
  [String.raw`["a\u0000b"]`, ["a b"]],
  [String.raw`{"name":"a\uD83D"}`, { name: "a\ufffd" }],
  [String.raw`"\ud83d\ude00"`, "😀"],
  [String.raw`"\\u0000"`, String.raw`\u0000`],
  [String.raw`"\u0000`, undefined],
])("%s is read as %j", (text, value) => {
  expect(parseClientJson(text)).toEqual(value);
});
