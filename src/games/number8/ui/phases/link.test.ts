import { expect, test } from "vitest";
import { CLASSIC_PHASES } from "../../rules/phases.ts";
import { phase } from "../../testing/position.ts";
import { makeLink, parseLink } from "./link.ts";

const PAGE = "https://example.test/family/games/";
const fragmentFor = (phases) => new URL(makeLink(PAGE, phases)).hash;
const fragment = fragmentFor(CLASSIC_PHASES);
const faultIn = (damaged) => parseLink(damaged).refusal?.code;

test("a link keeps its page's path, and nothing else of its address", () => {
  expect(makeLink(`${PAGE}?from=chat#old`, CLASSIC_PHASES)).toBe(PAGE + fragment);
});

test.for([
  fragment,
  fragment.toUpperCase(),
  fragment.replace("=", "%3D"),
  ...[".", "!)", ",", "%E2%80%9D", "%20see%20you", "/"].map((tail) => fragment + tail),
])("%s gives the list", (written) => {
  expect(parseLink(written).value).toEqual(CLASSIC_PHASES);
});

test("a link cut anywhere says so", () => {
  for (let length = 2; length < fragment.length; length++) {
    expect(faultIn(fragment.slice(0, length))).toBe("cut-short");
    if (length > "#phases".length)
      expect(faultIn(`${fragment.slice(0, length)}…`)).toBe("cut-short");
  }
});

test("other damage is named", () => {
  expect(faultIn(fragment.replace("r7", "r6"))).toBe("altered");
  expect(faultIn(fragment.replace("-r7", ""))).toBe("altered");
  expect(faultIn("#phases=2-whatever")).toBe("newer");
  expect(faultIn(fragmentFor([phase("s9 s9")]))).toBe("impossible");
  expect(faultIn(fragmentFor([]))).toBe("impossible");
});

test.for(["", "#", "#seat=2"])("“%s” is not about phases", (other) => {
  expect(parseLink(other)).toBeUndefined();
});
