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

/** `env.NAME`, a flag's `.env("NAME")`, or a reader's `(env, "NAME"`. */
const VARIABLE = /\benv(?:\.|\("|, ")([A-Z][A-Z_]+)\b/g;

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
