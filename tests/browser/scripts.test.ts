import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { expect, test } from "vitest";

const scripts = () => [...new Bun.Glob("dist/assets/**/*.js").scanSync()];

function importsOf(script) {
  const found = readFileSync(script, "utf8").matchAll(/(?:from|import)"(\.[^"]+\.js)"/g);
  return [...found].map(([, path]) => join(dirname(script), path));
}

/** Every script that has to be there before this one can run. */
function neededBy(script) {
  const needed = new Set(importsOf(script));
  for (const each of needed) for (const next of importsOf(each)) needed.add(next);
  return [...needed];
}

test("the shared script needs no other, not even for the bundler's own functions", () => {
  const shared = scripts().filter((script) => basename(script).startsWith("index-"));
  expect(shared.map(neededBy)).toEqual([[]]);
});

// One of them would run before the other had set up what it imports.
test("no two scripts need each other", () => {
  expect(scripts().flatMap(importsOf)).not.toEqual([]);
  expect(scripts().filter((script) => neededBy(script).includes(script))).toEqual([]);
});

test("a first screen's scripts begin with the hint to compile them early, compressed or not", () => {
  const first = scripts().filter((script) => /^(index|play|local-room)-/.test(basename(script)));
  expect(first).toHaveLength(5);
  for (const script of first) {
    const text = readFileSync(script, "utf8");
    expect(text.slice(0, 29)).toBe("//# allFunctionsCalledOnLoad\n");
    expect(`${brotliDecompressSync(readFileSync(`${script}.br`))}` === text).toBe(true);
  }
});
