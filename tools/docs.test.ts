import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const PAGES = [
  "README.md",
  "NOTICES.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

test.each(PAGES)("every file that %s links to is there", (page) => {
  const links = readFileSync(page, "utf8").matchAll(/(?:\]\(|src=")(?!https:)([^)"#]+)/g);
  const missing = [...links]
    .map(([, path]) => path)
    .filter((path) => !existsSync(join(dirname(page), path)));
  expect(missing).toEqual([]);
});
