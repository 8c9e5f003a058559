import { rmSync } from "node:fs";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./rumpus-process.ts";

/** A folder that is removed when the test ends. */
export function testFolder() {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
