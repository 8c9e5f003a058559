import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { STOPS } from "../tour/stops.ts";
import { AFLOAT, LANDS } from "./tour-art.ts";

const SHEET = readFileSync(new URL("./tour.svg", import.meta.url), "utf8");
const DRAWINGS = [...SHEET.matchAll(/<g id="([^"]+)"(.*)/g)];

test("the sheet has a drawing for each stop and each piece of scenery, and no other", () => {
  const scenery = Object.values(LANDS).flatMap((land) => Object.values(land.scenery).flat());
  const fixtures = ["moon", "twinkle", "mountain", "train", "finish"];
  const wanted = new Set([...STOPS.map(({ id }) => id), ...scenery, ...AFLOAT, ...fixtures]);
  expect(DRAWINGS.map(([, id]) => id).sort()).toEqual([...wanted].sort());
  expect(new Set(DRAWINGS.map(([, , drawing]) => drawing)).size).toBe(wanted.size);
});

test("each drawing stands alone, with no font, script, filter or movement", () => {
  expect(SHEET).not.toMatch(/href=|url\(|<(text|script|style|filter|image)|NaN|undefined/);
});

test("the sheet is a download of under 30 KB", () => {
  expect(gzipSync(SHEET).length).toBeLessThan(30_000);
});
