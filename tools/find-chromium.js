import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { findOnPath } from "./system-programs.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/**
 * The browser for tests: `CHROMIUM_PATH`, the system's own, or Playwright's download.
 * @returns {string | undefined}
 */
export function findChromium() {
  const onPath = NAMES.flatMap((name) => findOnPath(name) ?? []);
  return (
    process.env.CHROMIUM_PATH ||
    [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync)
  );
}

/**
 * Prefers the headless shell, which opens a page at far less cost but cannot install an app.
 * @returns {string | undefined}
 */
export const findLightestChromium = () =>
  process.env.CHROMIUM_PATH || (findOnPath("chromium-headless-shell") ?? findChromium());
