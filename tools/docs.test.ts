import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "NOTICES.md",
  "tests/README.md",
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

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  Array.from(readFileSync(page, "utf8").matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("every heading that %s links to is there", (page) => {
  const links = readFileSync(page, "utf8").matchAll(/\]\(([\w./-]+\.md)?#([^)]+)\)/g);
  const missing = [...links].filter(
    ([, path, anchor]) => !anchorsOf(path ? join(dirname(page), path) : page).includes(anchor),
  );
  expect(missing.map(([link]) => link)).toEqual([]);
});

/** A path from the repository's root, in prose or in a command. */
const SOURCE_PATH = /(?<![\w./-])(?:src|tests|tools|bench|bin|docs|\.ci|\.github)\/[\w./-]*[\w/]/g;

/** The changelog names paths of earlier releases, and the guide those of the game that it adds. */
const isOfAnotherTree = (page, path) => page === "CHANGELOG.md" || path.startsWith("src/games/nim");

test.each(PAGES)("every source path that %s names is there", (page) => {
  const paths = readFileSync(page, "utf8").match(SOURCE_PATH) ?? [];
  expect(paths.filter((path) => !existsSync(path) && !isOfAnotherTree(page, path))).toEqual([]);
});

test("every page that the code points to is there", () => {
  const files = ["src", "tools", "bench", "tests"].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((path) => /\.(?:ts|tsx|js)$/.test(path) && !path.includes("node_modules"))
      .map((path) => join(folder, path)),
  );
  const pages = files.flatMap(
    (file) => readFileSync(file, "utf8").match(/\bdocs\/[\w-]+\.md/g) ?? [],
  );
  expect(pages).toContain("docs/protocol.md");
  expect(pages.filter((page) => !existsSync(page))).toEqual([]);
});

test("the README lists every page", () => {
  const readme = readFileSync("README.md", "utf8");
  expect(PAGES.filter((page) => page.startsWith("docs/") && !readme.includes(page))).toEqual([]);
});

/** `env.NAME`, a flag's `.env("NAME")`, or a reader's `(env, "NAME"`, but not Vite's `import.meta.env`. */
const VARIABLE = /(?<!meta\.)\benv(?:\.|\("|, ")([A-Z][A-Z_]+)\b/g;

test("every variable that the source reads is in the docs", () => {
  const read = (path) => readFileSync(path, "utf8");
  const sources = readdirSync("src", { recursive: true }).filter((path) =>
    /(?<!\.test)\.ts$/.test(path),
  );
  const names = sources.flatMap((path) =>
    Array.from(read(join("src", path)).matchAll(VARIABLE), ([, name]) => name),
  );
  expect(names).toEqual(expect.arrayContaining(["PORT", "RUMPUS_SECRET", "MODEL_CALLS_PER_DAY"]));
  const docs = PAGES.map(read).join("");
  expect(names.filter((name) => !docs.includes(`\`${name}\``))).toEqual([]);
});
