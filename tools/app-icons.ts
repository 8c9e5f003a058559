// Makes the installed apps' icons, which must be PNG, each from a square of a drawing.
import { chromium } from "playwright-core";
import { findChromium } from "./find-chromium.js";

const CARD_BACK = {
  drawing: "src/games/number8/theme/art/card-back-number8.svg",
  square: "27 87 246 246",
};
const ICONS = [
  { folder: "web/public", drawing: "src/app/web/public/icon.svg", square: "-6 -6 76 76" },
  ...["number-warmer", "battlewords"].map((game) => ({
    folder: `web/public/icons/${game}`,
    drawing: `src/games/${game}/ui/box.svg`,
    square: "60 0 360 360",
  })),
  { folder: "web/public/icons/number8", ...CARD_BACK },
  { folder: "pages/public", ...CARD_BACK },
];
const SIZES = [192, 512];

const browser = await chromium.launch({ executablePath: findChromium() });
for (const { folder, drawing, square } of ICONS) {
  const svg = await Bun.file(drawing).text();
  for (const size of SIZES) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<body style="margin: 0; background: #2a1b3d">${svg}</body>`);
    await page.locator("body > svg").evaluate((element, viewBox) => {
      element.setAttribute("viewBox", viewBox);
      element.setAttribute("style", "display: block; width: 100vw; height: 100vh");
    }, square);
    await page.screenshot({ path: `src/app/${folder}/icon-${size}.png` });
  }
}
await browser.close();
