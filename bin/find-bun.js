import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/**
 * The path of Bun's program. The `bun` package's install script moves it out of a package for this
 * platform. Newer versions of npm skip that script, and then it is still where it came.
 * @returns {string}
 */
export function findBun() {
  const manifest = createRequire(import.meta.url).resolve("bun/package.json");
  const platform = process.platform === "win32" ? "windows" : process.platform;
  const arch = process.arch === "arm64" ? "aarch64" : process.arch;
  const program = platform === "windows" ? "bun.exe" : "bun";
  const packages = createRequire(manifest).resolve.paths("@oven/bun") ?? [];
  const unmoved = packages.flatMap((folder) =>
    ["", "-musl"].map((libc) => join(folder, `@oven/bun-${platform}-${arch}${libc}/bin`, program)),
  );
  return unmoved.find(existsSync) ?? join(dirname(manifest), "bin/bun.exe");
}
