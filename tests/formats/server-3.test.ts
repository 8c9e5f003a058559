// The samples are frozen, and hold one site. A new format gets new ones; these must still open.
import { Database } from "bun:sqlite";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { restore } from "#server/backup/restore.ts";
import { device } from "#tests/support/battlewords-wire.ts";
import { query, whereabouts } from "#tests/support/storage.ts";
import { testFolder } from "#tests/support/test-folder.ts";
import { dial, post, serveHere } from "#tests/support/wire.ts";
import { SERVED_GAMES } from "../../src/app/cli/served-games.ts";

const TWO_PLAYERS = { room: "1a2b1a545032671d8c0c", token: "YewIzLlT1Q_bec9JkmwGtNrxmKqDvOqh" };
const WITH_CHATTY = { room: "1a2b1a545b14af6983fd", token: "C5i0HXApLwDMZGoi99SjbGttd-fKdMVO" };
const NUMBER8 = { room: "1a2b1a54eb10f0e0b71f", token: "e3QpFxKF-29C05_MpP9CfWe2OFeU-w-5" };
const INVITE = { room: "1a2b1a5459c730150bde", invite: "8c6db3e50d28a445aa30" };
const CHALLENGE = { kind: "challenge", id: "KB55WWWN" };
const WEEK = { kind: "week", date: "2026-03-11" };

const sample = (name) => join(import.meta.dirname, name);
const guessesIn = ({ sees }) => sees.table.view.guesses.map(({ number }) => number);
const namesIn = ({ rows }) => rows.map(({ rank, name, score }) => [rank, name, score]);

const WAYS = {
  "as it is": (site) =>
    inject("onPostgres")
      ? query(site, readFileSync(sample("server-3.sql"), "utf8"))
      : copyFileSync(sample("server-3.sqlite"), join(site.data, "rumpus.sqlite")),
  "restored from a backup": (site) => restore(sample("server-3.sqlite"), SERVED_GAMES, site),
};

test.each(Object.keys(WAYS))("format 3, %s: every game plays on", async (way) => {
  const site = await whereabouts();
  await WAYS[way](site);
  const server = await serveHere({ data: site.data, now: () => Date.parse("2026-03-11T12:10Z") });

  const guesser = await dial(server, TWO_PLAYERS);
  await guesser.guess(50);
  expect(guessesIn(guesser)).toEqual([1, 100, 50]);
  expect((await post(server, "invitation", INVITE)).places[0].name).toBe("Cy");
  expect((await post(server, "join", { name: "Ed", gameId: 18 })).seat).toBe(1);
  expect(guessesIn(await dial(server, WITH_CHATTY))).toEqual([7, 50]);
  const spent = await query(
    site,
    "SELECT calls FROM number_warmer_calls WHERE caller = 'everyone'",
  );
  expect(spent).toEqual([{ calls: 1 }]);

  expect(await device(server).share()).toMatchObject({ id: CHALLENGE.id, target: { score: 41 } });
  const ben = device(server, "ben-frozen-device-token-1");
  const game = await ben.sit(CHALLENGE);
  for (const { text } of game.words.slice(2)) await game.play({ type: "guess", text });
  expect(namesIn(await ben.standings(CHALLENGE))).toEqual([
    [1, "Zoë", 59],
    [2, "Ben", 59],
  ]);
  expect(namesIn(await ben.standings(WEEK))).toEqual([[1, "Zoë", 59]]);

  const cards = await dial(server, NUMBER8);
  expect(cards.sees.table.view.laid[0].map(({ number }) => number)).toEqual([7, 6]);
  await cards.play({ type: "draw", from: "discard" });
  expect(cards.sees.table.view.hand.map(({ id }) => id)).toContain("green-12-2");
  expect(server.errors).toEqual([]);
});

test.each(["server-1.sqlite", "server-2.sqlite"])(
  "%s is restored with its rooms and journals",
  async (name) => {
    const site = await whereabouts();
    // Even reading a file in WAL mode makes others beside it.
    const file = join(testFolder(), name);
    copyFileSync(sample(name), file);
    await restore(file, SERVED_GAMES, site);
    const everything = "SELECT record AS text FROM rooms UNION ALL SELECT line FROM journal";
    using frozen = new Database(file, { readonly: true });
    const texts = (rows) => rows.map(({ text }) => text).sort();
    expect(texts(await query(site, everything))).toEqual(texts(frozen.query(everything).all()));
  },
);
