import { expect, test, vi } from "vitest";
import { TURN_GRACE } from "#engine/room/pace/pace.ts";
import { seatsToMove } from "#engine/room/play.ts";
import { dealRelaxed, playOneTurn, visit } from "#tests/support/relaxed.ts";
import { query } from "#tests/support/storage.ts";
import { HASTY, post, serveHere } from "#tests/support/wire.ts";
import { number8 } from "../rules/game.ts";
import { phase } from "../testing/position.ts";
import { auditGame } from "../ui/check/audit.ts";

/** Nearly every hand holds these and can hit the rest away, so a round is a few turns. */
const PHASES = [phase("c2 c2 c2 c2"), phase("c2 c2 c2 c2"), phase("c3 c3")];

const call = (server, route, body) => post(server, route, body, "number8");

/** The stored room, once its bots have nothing left to do. Nobody connects to find that out. */
async function storedRoom(server) {
  const idle = "SELECT record FROM rooms WHERE bots_due_at IS NULL";
  const read = async () => (await query(server, idle))[0];
  return JSON.parse((await vi.waitUntil(read, { timeout: 30_000, interval: 5 })).record);
}

test("six players finish a game with never two connected, and a restart after every turn", async () => {
  let server = await serveHere({ games: HASTY });
  const tickets = await dealRelaxed(server, ["Ann", "Ben", "Cy"], { bots: 3, phases: PHASES });
  const summariesSeen = tickets.map(() => []);
  const look = (seat, { recap }) =>
    summariesSeen[seat].push(
      ...(recap?.entries.flatMap(({ summary }) => summary?.roundNumber ?? []) ?? []),
    );

  for (let room = await storedRoom(server); !room.table.outcome; room = await storedRoom(server)) {
    const [seat, ...others] = seatsToMove(room, number8);
    expect(others).toEqual([]);
    await visit(server, tickets[seat], (connection) => {
      look(seat, connection.sees);
      return playOneTurn(connection);
    });
    await server.stop();
    expect(server.errors).toEqual([]);
    server = await serveHere({ games: HASTY, data: server.data });
  }

  const { lines } = await call(server, "journal", tickets[0]);
  for (const [seat, ticket] of tickets.entries()) {
    const snapshot = await visit(server, ticket);
    const { view, seedHash } = snapshot.table;
    look(seat, snapshot);
    expect(view.players).toHaveLength(6);
    expect(view.roundNumber).toBeGreaterThanOrEqual(PHASES.length);
    // Each saw every round's summary once, apart from the last, which is the game's ending.
    expect(summariesSeen[seat]).toEqual([...Array(view.roundNumber).keys()].slice(1));
    expect(auditGame(view, seedHash, lines).fault).toBeUndefined();
  }
}, 120_000);

test("the pace is Live unless the host asks, and an invitation says which", async () => {
  const server = await serveHere({ games: HASTY });
  const paceOf = async (pace) => {
    const ticket = await call(server, "host", { name: "Ann", pace });
    const lobby = await visit(server, ticket);
    const details = await call(server, "invitation", { room: ticket.room, invite: lobby.invite });
    return [lobby.pace, details.pace];
  };
  expect(await paceOf("relaxed")).toEqual(["relaxed", "relaxed"]);
  expect(await paceOf("live")).toEqual([undefined, undefined]);
  expect(await paceOf(undefined)).toEqual([undefined, undefined]);
  expect((await call(server, "host", { name: "Ann", pace: "slow" })).status).toBe(400);
});

test("after three days a bot plays one whole turn, whose recap does not name the card drawn", async () => {
  let time = Date.now();
  const server = await serveHere({ games: HASTY, now: () => time });
  const [ann, ben] = await dealRelaxed(server, ["Ann", "Ben", "Cy"]);
  const [awaited] = (await visit(server, ann)).table.waitingFor;
  const asker = awaited === 0 ? ben : ann;
  time += TURN_GRACE;
  await visit(server, asker, ({ ask }) => ask("stand-in", { seat: awaited }));

  const { places, table } = await storedRoom(server);
  expect(places[awaited].standIn).toBeUndefined();
  expect(table.state.round.turn.step).toBe("draw");
  const [entry, ...more] = (await visit(server, asker)).recap.entries;
  expect([entry.seat, entry.standIn, more]).toEqual([awaited, true, []]);
  expect(entry.turn.filter(({ type }) => type === "threw")).toHaveLength(1);
  expect(entry.turn.filter(({ type, card }) => type === "drew" && card)).toEqual([]);
});
