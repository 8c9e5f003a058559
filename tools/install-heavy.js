// Makes sure that the fuller suite has Firefox, WebKit, nginx and PostgreSQL.
import { findPostgres } from "./find-postgres.js";
import { findOnPath, installWithApt, mayUseApt } from "./system-programs.js";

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
