import { Hono } from "hono";
import { describe, expect, test, vi } from "vitest";
import { replay, upgradeJournal } from "#engine/journal.ts";
import { frozenGames, nextMove, nextVersionOf } from "#tests/formats/samples.ts";
import { query } from "#tests/support/storage.ts";
import { openSocket, serveHere } from "#tests/support/wire.ts";
import { SERVED_GAMES } from "../../app/cli/served-games.ts";

const RELEASES = {
  "this release": { change: (game) => game, wrap: (move) => move },
  "a release that raises every game's version": {
    change: nextVersionOf,
    wrap: (inner) => ({ inner }),
  },
};

/** A server whose rules are changed in that way, and whose database holds the frozen room. */
async function serve({ change, wrap }, { room, journal }) {
  let today;
  const withChangedRules = (served) => ({
    ...served,
    open(services) {
      const { kit, stop } = served.open(services);
      if (served.id === room.game) today = kit.game;
      const bot = (name) =>
        kit.bot(name) &&
        (async (...sight) => ({ move: wrap((await kit.bot(name)(...sight)).move) }));
      const changed = { ...kit, game: change(kit.game), bot, botPause: undefined };
      return { kit: changed, routes: () => new Hono(), stop };
    },
  });
  const server = await serveHere({ games: SERVED_GAMES.map(withChangedRules) });
  await query(server, "INSERT INTO rooms (id, game, revision, record) VALUES ($1, $2, $3, $4)", [
    room.id,
    room.game,
    room.revision,
    JSON.stringify(room),
  ]);
  for (const line of journal) {
    await query(
      server,
      "INSERT INTO journal (table_id, sequence, room_id, line) VALUES ($1, $2, $3, $4)",
      [line.table, line.sequence, room.id, JSON.stringify(line)],
    );
  }
  return { server, today, game: change(today) };
}

const storedRoom = async (server) =>
  JSON.parse((await query(server, "SELECT record FROM rooms"))[0].record);

const served = frozenGames.filter(({ room }) => SERVED_GAMES.some(({ id }) => id === room.game));

describe.each(Object.keys(RELEASES))("under %s", (name) => {
  const release = RELEASES[name];

  test.each(served.filter(({ room }) => room.table))(
    "a stored game of $room.game plays to its end, and its journal replays",
    async (sample) => {
      const { server, today, game } = await serve(release, sample);
      const people = sample.room.places.filter(({ kind }) => kind === "person");
      const seats = await Promise.all(
        people.map((person) =>
          openSocket(server, { room: sample.room.id, token: `token-of-${person.name}` }),
        ),
      );
      let { table } = await storedRoom(server);
      while (!table.outcome) {
        const state = table.state.inner ?? table.state;
        const seat = today.waitingFor(state).find((each) => seats[each]);
        const { id, sequence } = table;
        if (seat !== undefined) {
          const move = release.wrap(nextMove[today.id](today, state, seat));
          const answer = await seats[seat].ask("move", { table: id, sequence, move });
          expect(answer.refusal).toBeUndefined();
        }
        await vi.waitUntil(() => seats[0].sees.table.sequence > sequence, {
          timeout: 15_000,
          interval: 2,
        });
        ({ table } = await storedRoom(server));
      }

      const rows = await query(server, "SELECT line FROM journal ORDER BY sequence");
      const journal = upgradeJournal(
        rows.map(({ line }) => JSON.parse(line)),
        game,
      ).value;
      expect(table.version).toBe(game.version);
      expect(replay(game, journal).value).toEqual(table.state);
      expect(server.errors).toEqual([]);
    },
  );

  test("a room that was waiting for its guest has its options upgraded", async () => {
    const sample = served.find(({ room }) => !room.table);
    const { server, game } = await serve(release, sample);
    await openSocket(server, { room: sample.room.id, token: "token-of-Ann" });
    await expect
      .poll(async () => (await storedRoom(server)).revision)
      .toBeGreaterThan(sample.room.revision);
    expect(game.options.safeParse((await storedRoom(server)).options).success).toBe(true);
  });
});
