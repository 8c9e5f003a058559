import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { TWISTS } from "../rules/twists.ts";
import * as art from "./art.ts";
import { PACKS } from "./packs.ts";

const FOLDER = new URL("./art/", import.meta.url);

function fileName(url: string): string {
  return basename(url).replace(/\?.*/, "");
}

function read(url: string): string {
  return readFileSync(url.replace(/^\/|\?.*/g, ""), "utf8");
}

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

const FACES = (["red", "green", "blue", "yellow"] as const).flatMap((colour) =>
  upTo(12).map((number) => art.faceArt(colour, number)),
);
const BUTTONS = art.BUTTON_STYLES.flatMap((style) =>
  art.BUTTON_STATES.map((state) => art.buttonArt(style, state)),
);

const BADGES = [
  "first-win",
  "clean-sweep",
  "beat-lisa",
  "no-wilds",
  "plum-crazy",
  "one-fell-swoop",
  "choo-choo",
  "full-run",
  "comeback",
  "full-house",
  "game-designer",
  "eventful",
];
const REACTIONS = ["woohoo", "doh", "haha", "nice", "hurry", "oops"];

const KINDS = [
  { kind: "faces", urls: FACES, count: 48, size: [300, 420], kilobytes: 15 },
  {
    kind: "other cards",
    urls: [art.wildArt(), art.skipArt(), art.backArt()],
    count: 3,
    size: [300, 420],
    kilobytes: 15,
  },
  { kind: "logo", urls: [art.LOGO_ART], count: 1, size: [600, 200], kilobytes: 50 },
  {
    kind: "backgrounds",
    urls: art.BACKGROUNDS.map(art.backgroundArt),
    count: 4,
    size: [1920, 1080],
    kilobytes: 250,
  },
  { kind: "buttons", urls: BUTTONS, count: 24, size: [200, 80], kilobytes: 20 },
  {
    kind: "phase icons",
    urls: upTo(8).map(art.phaseArt),
    count: 8,
    size: [100, 100],
    kilobytes: 15,
  },
  {
    kind: "own phase icons",
    urls: (["set", "run", "colour"] as const).map(art.ownPhaseArt),
    count: 3,
    size: [100, 100],
    kilobytes: 15,
  },
  { kind: "events", urls: TWISTS.map(art.twistArt), count: 8, size: [400, 300], kilobytes: 25 },
  { kind: "badges", urls: BADGES.map(art.badgeArt), count: 12, size: [128, 128], kilobytes: 15 },
  {
    kind: "reactions",
    urls: REACTIONS.map(art.reactionArt),
    count: 6,
    size: [128, 128],
    kilobytes: 15,
  },
  {
    kind: "marks",
    urls: [art.HAMBURGER_ART],
    count: 1,
    size: [100, 100],
    kilobytes: 15,
  },
  {
    kind: "figures",
    urls: art.CAST.map(art.figureArt),
    count: 12,
    size: [300, 370],
    kilobytes: 15,
  },
  {
    kind: "avatars",
    urls: [...art.CAST, "ralph" as const].map(art.avatarArt),
    count: 13,
    size: [128, 128],
    kilobytes: 30,
  },
  {
    kind: "discard pile",
    urls: [art.TYRE_FIRE_ART, art.SCORCH_ART],
    count: 2,
    size: [300, 420],
    kilobytes: 15,
  },
  {
    kind: "parting clouds",
    urls: [art.CLOUDS_ANIMATION],
    count: 1,
    size: [1920, 1080],
    kilobytes: 20,
  },
  { kind: "singing", urls: [art.NUMBER8_ANIMATION], count: 1, size: [400, 300], kilobytes: 20 },
  {
    kind: "floating plum",
    urls: [art.cameoArt("plum")],
    count: 1,
    size: [250, 250],
    kilobytes: 20,
  },
  {
    kind: "jump and train",
    urls: [art.WOOHOO_ANIMATION, art.cameoArt("train")],
    count: 2,
    size: [300, 300],
    kilobytes: 20,
  },
];
const STANDARD = KINDS.flatMap(({ urls }) => urls);
const HALLOWEEN = PACKS.find(({ id }) => id === "halloween")?.pictures ?? new Map();
const EVERY = [...STANDARD, ...HALLOWEEN.values()];

describe.each(KINDS)("$kind", ({ urls, count, size: [width, height], kilobytes }) => {
  test(`${count} different`, () => {
    expect(new Set(urls.map(read)).size).toBe(count);
  });

  test(`${width} by ${height}, under ${kilobytes} KB`, () => {
    for (const url of urls) {
      expect(read(url), url).toContain(
        `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`,
      );
      expect(read(url).length, url).toBeLessThan(kilobytes * 1000);
    }
  });
});

test("every file in the folder has an export", () => {
  expect(STANDARD.map((url) => fileName(url)).sort()).toEqual(readdirSync(FOLDER).sort());
});

describe.each(PACKS)("the $id pack", ({ id, title, pictures }) => {
  const shapeOf = (url: string) => {
    const [, , width = 0, height = 0] = (/viewBox="([^"]+)"/.exec(read(url))?.[1] ?? "")
      .split(/[ ,]+/)
      .map(Number);
    return width / height;
  };

  test("has a title in its pack.json", () => {
    expect(
      JSON.parse(readFileSync(new URL(`./packs/${id}/pack.json`, import.meta.url), "utf8")),
    ).toMatchObject({ title });
  });

  test("has only pictures with the name and shape of a standard one", () => {
    for (const [name, url] of pictures)
      expect(shapeOf(url), name).toBeCloseTo(shapeOf(art.standardArt(name)));
  });
});

describe("Halloween", () => {
  const cards = [...HALLOWEEN].filter(([name]) => name.startsWith("card-"));

  test("redraws every card, avatar and figure", () => {
    const dressed = STANDARD.filter((url) => /^(card|avatar|figure)-/.test(fileName(url)));
    const costumes = dressed.map((url) => HALLOWEEN.get(basename(fileName(url), ".svg")));
    expect(new Set([...dressed, ...costumes].map(read)).size).toBe(2 * (51 + 13 + 12));
  });

  test("keeps each card under 15 KB", () => {
    expect(cards.filter(([, url]) => read(url).length >= 15_000)).toEqual([]);
  });
});

test("a picture refers only to its own parts, never to another origin", () => {
  for (const url of EVERY) {
    const svg = read(url).replace('xmlns="http://www.w3.org/2000/svg"', "");
    expect(svg, url).not.toMatch(/\/\/|@import/);
    for (const [, target = ""] of svg.matchAll(/(?:href="|url\()([^")]*)/g)) {
      expect(target, url).toMatch(/^#/);
      expect(svg, url).toContain(`id="${target.slice(1)}"`);
    }
  }
});

test("no picture needs a font, a script or a filter", () => {
  for (const url of EVERY)
    expect(read(url), url).not.toMatch(/<(text|script|filter|image)|NaN|undefined/);
});

test("nothing moves for a viewer who asks for reduced motion", () => {
  const guarded = /@media \(prefers-reduced-motion:no-preference\)\{[^}]*\}\}/g;
  expect(read(art.NUMBER8_ANIMATION)).toContain("animation:");
  for (const url of EVERY) expect(read(url).replace(guarded, ""), url).not.toContain("animation:");
});

test("a card or phase that does not exist is an error, not a broken image", () => {
  expect(() => art.faceArt("red", 13)).toThrow("no picture");
  expect(() => art.phaseArt(0)).toThrow("no picture");
});
