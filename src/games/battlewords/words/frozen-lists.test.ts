import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { LIST_NAMES } from "./list-names.ts";
import { readList } from "./read-list.ts";

/** Of each list's words in order, as version 1 of the seed link draws on them. Never edit one. */
const DIGESTS = {
  classic: "cfdd2c86236b80d9",
  fourth_grade: "0de8e5ec01a72943",
  wordlist: "cbac4e7bc9380d52",
  spanish: "711a86242884ad33",
  french: "c44c8943d617d415",
};

const ADVICE = `This list's words have changed, so ?seed= links that players have shared may open
different boards. Do not update the digest. Keep the old list for the old link version, put the new
words in a new file with a digest of its own, and raise SEED_VERSION. See "Change BattleWords' words"
in docs/contributing.md`;

test.each(LIST_NAMES)("%s has the words that shared seed links depend on", (name) => {
  const lines = readList(name).map(({ word }) => `${word}\n`);
  const digest = createHash("sha256").update(lines.join("")).digest("hex").slice(0, 16);
  expect(digest, ADVICE).toBe(DIGESTS[name]);
});
