// The sample beside this file is frozen: links that people have already sent must still open.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { phase } from "#games/number8/testing/position.ts";
import { parseLink } from "#games/number8/ui/phases/link.ts";

test("a link of version 1 gives its phases", () => {
  const link = readFileSync(join(import.meta.dirname, "phases-link-1.txt"), "utf8").trim();
  const { value } = parseLink(link.slice(link.indexOf("#")));
  expect(value).toEqual(["s3 s3", "r4 c2 s2", "c11"].map(phase));
});
