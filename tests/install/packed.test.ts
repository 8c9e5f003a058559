import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe } from "vitest";
import { scratchFolder } from "#tests/support/rumpus-process.ts";
import { install, pack, testInstalled } from "./installing.ts";

const scratch = scratchFolder();
let packed;

// Packing a copy with no build script leaves alone the pages that other tests are serving.
beforeAll(async () => {
  const copy = join(scratch, "copy");
  cpSync(".", copy, { recursive: true, filter: (path) => !/node_modules|\.git$/.test(path) });
  writeFileSync(join(copy, "tools/prepare.js"), "");
  packed = await pack(copy, scratch);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe("the packed file, installed globally", () => {
  testInstalled(scratch, () => install(join(scratch, "global"), packed, "--global"));
});

describe("the packed file, with install scripts off", () => {
  testInstalled(scratch, () => install(join(scratch, "bare"), packed, "--ignore-scripts"));
});
