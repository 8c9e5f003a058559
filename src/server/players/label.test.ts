import { expect, test } from "vitest";
import { labelOf } from "./label.ts";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const BLINK = "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0";
const MAC_SAFARI = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/18.1 Safari/605.1.15`;

test.each([
  [
    "Safari iPhone phone",
    `Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) ${WEBKIT} Version/18.1 Mobile/15E148 Safari/604.1`,
  ],
  [
    "Chrome iPad tablet",
    `Mozilla/5.0 (iPad; CPU OS 18_1 like Mac OS X) ${WEBKIT} CriOS/140.0.0.0 Mobile/15E148 Safari/604.1`,
  ],
  ["Safari Mac computer", MAC_SAFARI],
  ["Safari iPad tablet", MAC_SAFARI, { "Rumpus-Touch": "1" }],
  ["Chrome Android phone", `Mozilla/5.0 (Linux; Android 10; K) ${BLINK} Mobile Safari/537.36`],
  ["Chrome Chrome OS computer", `Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) ${BLINK} Safari/537.36`],
  [
    "Firefox Windows computer",
    "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0",
    { "Rumpus-Touch": "1" },
  ],
  ["", "It is yours, say yes/1.0 (really)"],
  ["", ""],
])("%j", (expected, userAgent, others = {}) => {
  const label = labelOf(new Headers({ "User-Agent": userAgent, ...others }));
  expect(Object.values(label).filter(Boolean).join(" ")).toBe(expected);
});
