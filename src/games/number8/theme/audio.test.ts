import { readdirSync, statSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { EFFECTS, MUSIC, phaseSpeech, SPEECH } from "./audio.ts";

const FOLDER = new URL("./audio/", import.meta.url);
const fileName = ({ url }) => basename(url).replace(/\?.*/, "");
const kilobytes = (recording) => statSync(new URL(fileName(recording), FOLDER)).size / 1000;
const FILES = [...Object.values(EFFECTS), ...SPEECH, ...Object.values(MUSIC)].map(fileName);

test("the game uses every file in the folder, each once", () => {
  expect(FILES.toSorted()).toEqual(readdirSync(FOLDER).sort());
});

test.each([
  ["phase", 8],
  ["card", 4],
  ["ui", 5],
  ["music", 2],
])("audio-%s-* names %i files", (kind, count) => {
  expect(FILES.filter((name) => name.match(`^audio-${kind}-[a-z0-9-]+\\.mp3$`))).toHaveLength(
    count,
  );
});

test.each([
  [1, "steamed-hams", 2, 75],
  [2, "monorail", 3, 90],
  [3, "canyonero", 2, 80],
  [4, "salad", 3, 100],
  [5, "chalkboard", 2, 75],
  [6, "game-design", 1, 50],
  [7, "dental-plan", 3, 100],
  [8, "number8", 4, 100],
])("phase %i's sting is %s, under %i s and %i KB", (phase, name, seconds, limit) => {
  const [sting] = phaseSpeech(phase);
  expect(fileName(sting)).toBe(`audio-phase-${name}.mp3`);
  expect(sting.seconds).toBeLessThan(seconds);
  expect(kilobytes(sting)).toBeLessThan(limit);
});

test("every phase, even one past the eighth, has the burp sequence exactly once, at its end", () => {
  for (let phase = 1; phase <= 9; phase++) {
    const clips = phaseSpeech(phase);
    expect(clips.filter(({ name }) => name.endsWith("number8"))).toEqual([clips.at(-1)]);
  }
});

test("no effect or spoken clip is empty or reaches 50 KB", () => {
  for (const clip of [...Object.values(EFFECTS), ...SPEECH]) {
    expect(kilobytes(clip), clip.url).toBeGreaterThan(2);
    expect(kilobytes(clip), clip.url).toBeLessThan(50);
  }
});

test("each loop lasts 60 to 90 s, in under 1 MB", () => {
  for (const loop of Object.values(MUSIC)) {
    expect(loop.seconds).toBeGreaterThanOrEqual(60);
    expect(loop.seconds).toBeLessThanOrEqual(90);
    expect(kilobytes(loop)).toBeLessThan(1000);
  }
});
