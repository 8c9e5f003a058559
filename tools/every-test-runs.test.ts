import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { expect, test } from "vitest";
import { scripts } from "../package.json";

const run = (program, ...words) => execFileSync(program, words, { encoding: "utf8" });

/** A script's command, with the commands of the scripts that it runs put in their places. */
const expand = (name) =>
  scripts[name].replace(/npm (?:run )?(?:--silent )?([\w:]+)/g, (_, inner) => expand(inner));

test("npm run test:full runs every test file", () => {
  const projects = expand("test:full").match(/(?<=vitest run[^&]*)--project \w+/g);
  const flags = projects.flatMap((flag) => flag.split(" "));
  const listed = run(
    process.execPath,
    "--bun",
    "vitest",
    "list",
    "--filesOnly",
    ...flags,
    "--json",
  );
  const covered = new Set(
    JSON.parse(listed).map(({ file }) => relative(".", file).replaceAll("\\", "/")),
  );

  const inGit = run("git", "ls-files", "--cached", "--others", "--exclude-standard", "*.test.*");
  const files = inGit.split("\n").filter(existsSync);
  expect(files).toContain("tools/every-test-runs.test.ts");
  expect(files.filter((file) => !covered.has(file))).toEqual([]);
});

test("npm run test:full leaves out no test by its name or tag", () => {
  expect(expand("test:full")).not.toMatch(/ (-t|--testNamePattern|--tags-filter|--exclude)\b/);
});

test("CI runs npm run test:full", () => {
  expect(readFileSync(".ci/run", "utf8")).toMatch(/^npm run test:full$/m);
});
