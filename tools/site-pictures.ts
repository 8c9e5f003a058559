// Makes the pictures that cannot be SVG, from the drawings: the installed apps' icons, the favicon,
// and what a chat app shows under a link.
import { chromium } from "playwright-core";
import { LABELS } from "../src/app/cli/served-games.ts";
import { findChromium } from "./find-chromium.js";

const CARD_BACK = {
  drawing: "src/games/number8/theme/art/card-back-number8.svg",
  square: "27 87 246 246",
};
const ICONS = [
  { folder: "web/public", drawing: "src/app/web/public/icon.svg", square: "-6 -6 76 76" },
  ...["number-warmer", "battlewords"].map((game) => ({
    folder: `web/public/icons/${game}`,
    drawing: lidOf(game),
    square: "60 0 360 360",
  })),
  { folder: "web/public/icons/number8", ...CARD_BACK },
  { folder: "pages/public", ...CARD_BACK },
];
const ICON_SIZES = [192, 512];
const FAVICON_SIZE = 48;

const FONT = "src/web/fonts/fredoka.woff2";

function lidOf(game: string): string {
  return `src/games/${game}/ui/box.svg`;
}

async function dataUrl(path: string): Promise<string> {
  const file = Bun.file(path);
  return `data:${file.type};base64,${(await file.bytes()).toBase64()}`;
}

async function drawIcon(drawing: string, square: string, size: number): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const svg = await Bun.file(drawing).text();
  await page.setContent(`<body style="margin: 0; background: #2a1b3d">${svg}</body>`);
  await page.locator("body > svg").evaluate((element, viewBox) => {
    element.setAttribute("viewBox", viewBox);
    element.setAttribute("style", "display: block; width: 100vw; height: 100vh");
  }, square);
  return page.screenshot();
}

/** An ICO file may hold a PNG as it is, after a header that gives its size and offset. */
function asIco(png: Buffer, size: number): Blob {
  const header = Uint16Array.of(0, 1, 1, size * 0x101, 0, 1, 32, png.length, 0, 22, 0);
  return new Blob([header, new Uint8Array(png)]);
}

/** Boxes on the den's shelf. Some chat apps crop it to a square, so one box fits the middle. */
async function drawPreview(name: string, boxes: typeof LABELS): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
  const figures = await Promise.all(
    boxes.map(
      async ({ id, title, colour }) =>
        `<figure style="--cardboard: ${colour}"><img src="${await dataUrl(lidOf(id))}">${title}</figure>`,
    ),
  );
  await page.setContent(`<style>
    @font-face { font-family: Fredoka; font-weight: 400 700; src: url(${await dataUrl(FONT)}) }
    body { display: flex; gap: 36px; align-items: end; justify-content: center; box-sizing: border-box;
      height: 590px; margin: 0; border-bottom: 26px solid #c98a4b; box-shadow: 0 14px 18px #0008;
      background: radial-gradient(60% 90% at 50% 30%, #ffd98a40, transparent),
        repeating-linear-gradient(90deg, #1f4a4a 0 60px, #1c4343 60px 120px);
      color: white; font: 600 ${boxes.length > 1 ? 42 : 68}px / 1.55 Fredoka; text-align: center }
    h1 { position: absolute; top: 30px; margin: 0; color: #ffd166; font: 700 128px Fredoka }
    figure { width: ${boxes.length > 1 ? 344 : 560}px; margin: 0; overflow: hidden;
      border-radius: 18px 18px 4px 4px; background: var(--cardboard);
      box-shadow: 12px 0 color-mix(in srgb, var(--cardboard) 55%, black), 22px 4px 24px #0006 }
    img { display: block; width: 100% }
  </style>${boxes.length > 1 ? "<h1>Rumpus</h1>" : ""}${figures.join("")}`);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: `src/app/web/public/previews/${name}.jpg`, quality: 88 });
}

const browser = await chromium.launch({ executablePath: findChromium() });
for (const { folder, drawing, square } of ICONS) {
  for (const size of ICON_SIZES) {
    await Bun.write(`src/app/${folder}/icon-${size}.png`, await drawIcon(drawing, square, size));
  }
  // A static site may be in a folder, where no browser looks for a favicon.
  if (folder.startsWith("pages/")) continue;
  const small = await drawIcon(drawing, square, FAVICON_SIZE);
  await Bun.write(`src/app/${folder}/favicon.ico`, asIco(small, FAVICON_SIZE));
}
await drawPreview("rumpus", LABELS);
for (const label of LABELS) await drawPreview(label.id, [label]);
await browser.close();
