// Makes sure that `npm run test:heavy` has Firefox, WebKit, nginx and PostgreSQL.
import { findOnPath, findPostgres, installWithApt, mayUseApt } from "./system-programs.js";

/** Debian's package for each program. */
const PACKAGES = {
  "firefox-esr": "firefox-esr",
  WebKitWebDriver: "webkit2gtk-driver",
  "xvfb-run": "xvfb",
  xauth: "xauth",
  nginx: "nginx-light",
};

const missing = Object.entries(PACKAGES).flatMap(([program, name]) =>
  findOnPath(program) ? [] : name,
);
if (!findPostgres()) missing.push("postgresql");
if (missing.length > 0) {
  if (!mayUseApt) throw new Error(`These tests need Debian's ${missing.join(", ")}.`);
  installWithApt(missing);
}
