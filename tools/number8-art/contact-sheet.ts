// Photographs the art, to judge it side by side: npx bun tools/number8-art/contact-sheet.ts [DIR]
// The overviews go to docs/images. With DIR, larger proof sheets go there as well.
// Needs Chromium and ImageMagick.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { CAST, catalogue } from "./catalogue.ts";
import { halloweenCatalogue } from "./halloween/catalogue.ts";
import { COLOURS } from "./parts/suits.ts";
import { landmarkPictures } from "./tour/sheet.ts";

const HALLOWEEN = "halloween/";
const FILES = new Map([
  ...catalogue(),
  ...landmarkPictures(),
  ...[...halloweenCatalogue()].map(([name, svg]) => [HALLOWEEN + name, svg] as const),
]);
const IMAGES = join(import.meta.dir, "../../docs/images");

/** The pictures whose names start with a pattern, which may include a pack's folder. */
function named(start: string): string[] {
  return [...FILES.keys()].filter((name) => new RegExp(`^${start}`).test(name));
}

function address(name: string): string {
  return `data:image/svg+xml;base64,${btoa(FILES.get(name) ?? "")}`;
}

function row(names: string[], width: number, gap = 4): string {
  const images = names.map(
    (name) => `<img src="${address(name)}" width="${width}" style="margin-right:${gap}px">`,
  );
  return `<div style="display:flex;flex-wrap:wrap;align-items:center;row-gap:4px;margin:4px">${images.join("")}</div>`;
}

function beside(...rows: string[]): string {
  return `<div style="display:flex;align-items:center;justify-content:space-between">${rows.join("")}</div>`;
}

/** One card of each number, with the colours taking turns. */
function mixedRun(pack: string, offset: number): string[] {
  return CAST.flatMap(({ id }, i) => named(`${pack}card-${COLOURS[(i + offset) % 4]}-${id}`));
}

function specials(pack: string): string[] {
  return named(`${pack}card-(wild|skip|back)`);
}

/** Cards 60 px wide, of which 28 px show, as on a phone. */
function hand(pack: string, offset: number): string {
  return `<div style="margin-right:32px">${row([...mixedRun(pack, offset), ...named(`${pack}card-(wild|skip)`)], 60, -32)}</div>`;
}

const OVERVIEWS: Record<string, string[]> = {
  "number8-art": [
    row([...mixedRun("", 0), ...specials(""), ...named("ui-discard-tyre")], 145),
    beside(row(named("ui-logo"), 300), hand("", 2), row(named("icon-phase"), 48)),
    row(named("avatar"), 87),
    row(named("background"), 294),
    row(named("ui-button.*normal"), 145),
    row(named("twist"), 294),
    row(named("badge"), 95),
    beside(row(named("reaction"), 95), row(named("reaction"), 40), row(named("icon-own"), 72)),
  ],
  "number8-art-tour": [row(named("stop"), 194), row(named("stop"), 95)],
  "number8-art-halloween": [
    row(
      [...mixedRun(HALLOWEEN, 0), ...specials(HALLOWEEN), ...named(`${HALLOWEEN}animation-wild`)],
      145,
    ),
    beside(hand(HALLOWEEN, 1), hand(HALLOWEEN, 2)),
    beside(row(named(`${HALLOWEEN}avatar`), 100), row(named(`${HALLOWEEN}background`), 440)),
  ],
};

function proofsOf(title: string, pack: string): [string, string[]][] {
  const suit = (colour: string): string[] => named(`${pack}card-${colour}`);
  return [
    ...COLOURS.map((colour): [string, string[]] => [
      `${title}-${colour}`,
      [row(suit(colour), 294)],
    ]),
    [
      `${title}-small`,
      [
        ...COLOURS.map((colour) => row([...suit(colour), ...specials(pack)], 60)),
        beside(hand(pack, 0), hand(pack, 1)),
        beside(hand(pack, 2), hand(pack, 3)),
        row(named(`${pack}(avatar|icon|badge|reaction)`), 32),
      ],
    ],
    [
      `${title}-rest`,
      [
        row([...specials(pack), ...named(`${pack}ui-discard-scorch`)], 294),
        row(named(`${pack}(animation|figure|ui-button)`), 194),
      ],
    ],
  ];
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH ?? "/usr/bin/chromium",
  // Playwright's own reducedMotion option does not reach an SVG inside an <img>.
  args: ["--force-prefers-reduced-motion"],
});
try {
  const page = await browser.newPage({
    viewport: { width: 1200, height: 200 },
  });
  const photograph = async (rows: string[], path: string): Promise<void> => {
    await page.setContent(`<body style="margin:0;background:#DDEBF2">${rows.join("")}`);
    await page.screenshot({ path, fullPage: true });
  };
  for (const [name, rows] of Object.entries(OVERVIEWS)) {
    const path = join(IMAGES, `${name}.png`);
    await photograph(rows, path);
    // Flat colours lose nothing in a palette image, which makes the file a third of the size.
    execFileSync("convert", [path, "+dither", "-colors", "256", `PNG8:${path}`]);
  }
  const directory = process.argv[2];
  if (directory !== undefined) {
    for (const [name, rows] of [...proofsOf("standard", ""), ...proofsOf("halloween", HALLOWEEN)])
      await photograph(rows, join(directory, `${name}.png`));
  }
} finally {
  await browser.close();
}
