// Photographs the art, to judge it side by side: npx bun tools/number8-art/contact-sheet.ts [DIR]
// The overview goes to docs/images. With DIR, larger proof sheets go there as well.
// Needs Chromium and ImageMagick.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { TROUPE } from "./cast/troupe.ts";
import { catalogue } from "./catalogue.ts";
import { COLOURS } from "./parts/suits.ts";

const FILES = catalogue();
const OVERVIEW = join(import.meta.dir, "../../docs/images/number8-art.png");

function named(pattern: RegExp): string[] {
  return [...FILES.keys()].filter((name) => pattern.test(name));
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
function mixedRun(offset: number): string[] {
  return TROUPE.flatMap(({ id }, i) =>
    named(new RegExp(`^card-${COLOURS[(i + offset) % 4]}-${id}`)),
  );
}

/** Cards 60 px wide, of which 28 px show, as on a phone. */
function hand(offset: number): string {
  return `<div style="margin-right:32px">${row([...mixedRun(offset), ...named(/^card-(wild|skip)/)], 60, -32)}</div>`;
}

const SPECIALS = named(/^card-(wild|skip|back)/);

const overview = [
  row([...mixedRun(0), ...SPECIALS, ...named(/tyre-fire/)], 145),
  beside(row(named(/logo/), 300), hand(2), row(named(/^icon-phase/), 48)),
  row(named(/^avatar/), 95),
  row(named(/^background/), 294),
  row(named(/^ui-button.*normal/), 145),
].join("");

const PROOFS: Record<string, string> = {
  ...Object.fromEntries(
    COLOURS.map((colour) => [colour, row(named(new RegExp(`^card-${colour}`)), 294)]),
  ),
  small: [
    ...COLOURS.map((colour) => row([...named(new RegExp(`^card-${colour}`)), ...SPECIALS], 60)),
    beside(hand(0), hand(1)),
    beside(hand(2), hand(3)),
    row(named(/^(avatar|icon)/), 32),
  ].join(""),
  rest: [
    row([...SPECIALS, ...named(/scorch/)], 294),
    row(named(/^animation/), 234),
    row(named(/^ui-button/), 194),
  ].join(""),
};

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH ?? "/usr/bin/chromium",
  // Playwright's own reducedMotion option does not reach an SVG inside an <img>.
  args: ["--force-prefers-reduced-motion"],
});
try {
  const page = await browser.newPage({
    viewport: { width: 1200, height: 200 },
  });
  const photograph = async (html: string, path: string): Promise<void> => {
    await page.setContent(`<body style="margin:0;background:#DDEBF2">${html}`);
    await page.screenshot({ path, fullPage: true });
  };
  await photograph(overview, OVERVIEW);
  // Flat colour survives a palette, which makes the file a third of the size.
  execFileSync("convert", [OVERVIEW, "+dither", "-colors", "256", `PNG8:${OVERVIEW}`]);
  const directory = process.argv[2];
  if (directory !== undefined) {
    for (const [name, html] of Object.entries(PROOFS))
      await photograph(html, join(directory, `${name}.png`));
  }
} finally {
  await browser.close();
}
