// Makes sure that the browser tests have a Chromium.
import { execSync } from "node:child_process";
import { findChromium } from "./find-chromium.js";
import { installWithApt, mayUseApt } from "./system-programs.js";

if (!findChromium()) {
  console.log("No Chromium found. Installing one…");
  if (mayUseApt) installWithApt(["chromium", "chromium-headless-shell", "fonts-liberation"]);
  else execSync("npx playwright-core install chromium", { stdio: "inherit" });
}
