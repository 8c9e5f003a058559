// Makes the installed app's icons, which must be PNG, from the middle of the card back.
import { chromium } from "playwright-core";
import { findChromium } from "./find-chromium.js";

const BACK = "src/games/number8/theme/art/card-back-number8.svg";
const SIZES = [192, 512];

const browser = await chromium.launch({ executablePath: findChromium() });
const drawing = await Bun.file(BACK).text();
for (const size of SIZES) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0">${drawing}</body>`);
  await page.locator("body > svg").evaluate((svg) => {
    svg.setAttribute("viewBox", "27 87 246 246");
    svg.setAttribute("style", "display: block; width: 100vw; height: 100vh");
  });
  await page.screenshot({ path: `src/app/pages/public/icon-${size}.png` });
}
await browser.close();
