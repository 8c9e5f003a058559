// Makes sure that the browser tests have a Chromium.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium } from "./find-chromium.js";

const SYSTEM_PACKAGE = "apt-get update -qq && apt-get install -y -qq chromium";
const PLAYWRIGHT_BUILD = "npx playwright-core install chromium";

if (!findChromium()) {
  const mayUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  console.log("No Chromium found. Installing one…");
  execSync(mayUseApt ? SYSTEM_PACKAGE : PLAYWRIGHT_BUILD, {
    stdio: "inherit",
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}
