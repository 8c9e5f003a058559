// The samples beside this file are frozen: a link that has been sent must keep giving its board.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { freshSeed } from "#engine/random.ts";
import { makeBoard } from "#games/battlewords/boards/make-board.ts";
import { parseSeedQuery } from "#games/battlewords/boards/seed-query.ts";
import { game } from "#games/battlewords/rules/game.ts";
import { listInPlay } from "#games/battlewords/ui/new-board/settings.ts";
import { readBuiltInList } from "#games/battlewords/words/from-disk.ts";
import { findFormat, parseSetting } from "#web/saved/setting.ts";

const sample = (name) => JSON.parse(readFileSync(join(import.meta.dirname, name), "utf8"));

test.each(sample("battlewords-seed-links-1.json"))("version 1: $link", ({ link, rules, board }) => {
  const { value: variant } = parseSeedQuery(link);
  const { words } = game.setup(makeBoard(variant, readBuiltInList(variant.list)), 1, freshSeed());
  expect(variant).toMatchObject(rules);
  expect(words.map((w) => [w.text, w.row, w.col, w.direction, w.axis].join(" "))).toEqual(board);
});

test("format 1: the own list in play still opens", () => {
  const stored = sample("battlewords-list-in-play-1.json");
  expect(parseSetting(JSON.stringify(stored), findFormat(listInPlay.name)).value).toEqual(
    stored.value,
  );
});
