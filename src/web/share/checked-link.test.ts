import { expect, test } from "vitest";
import { LONGEST_LINK, makeCheckedLink, parseCheckedLink } from "./checked-link.ts";

const PAGE = "https://example.test/games/";
const WORD = {
  key: "#word",
  version: 1,
  separator: ".",
  checksumLength: 6,
  encode: (word) => word,
  decode: (data) => (data === "" ? undefined : data),
};

const fragmentFor = (word) => new URL(makeCheckedLink(WORD, PAGE, word)).hash;
const FRAGMENT = fragmentFor("kelp");
function read(fragment, format = WORD) {
  const parsed = parseCheckedLink(format, fragment);
  return parsed?.value ?? parsed?.refusal.code;
}

test("a link keeps its page's path, and nothing else of its address", () => {
  expect(makeCheckedLink(WORD, `${PAGE}?from=chat#old`, "kelp")).toBe(PAGE + FRAGMENT);
  expect(FRAGMENT).toMatch(/^#word=1\.kelp\.x[0-9a-f]{6}$/);
});

test.for([").", "%20see%20you", "-thanks", FRAGMENT])(
  "a link still opens with %s after it",
  (tail) => {
    expect(read(FRAGMENT + tail)).toBe("kelp");
  },
);

test("a link outlasts an escaped equals sign, and capitals if its format allows", () => {
  expect(read(FRAGMENT.replace("=", "%3D"))).toBe("kelp");
  expect(read(FRAGMENT.toUpperCase(), { ...WORD, ignoresCase: true })).toBe("kelp");
});

test("data that starts like a checksum is not taken for one", () => {
  expect(read(fragmentFor("x0a1b2c"))).toBe("x0a1b2c");
});

test("a link cut anywhere is said to be cut short", () => {
  for (let end = 2; end < FRAGMENT.length; end++) {
    expect(read(FRAGMENT.slice(0, end))).toBe("cut-short");
  }
});

test("other damage is named", () => {
  expect(read(FRAGMENT.replace("kelp", "help"))).toBe("altered");
  expect(read("#word=2.whatever")).toBe("newer");
  expect(read(fragmentFor(""))).toBe("impossible");
  expect(read(fragmentFor("a".repeat(LONGEST_LINK)))).toBe("impossible");
});

test.for(["", "#", "#seat=2"])("“%s” is about something else", (other) => {
  expect(read(other)).toBeUndefined();
});
