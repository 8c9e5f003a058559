import { expect, test, vi } from "vitest";
import { seatsToMove } from "#engine/room/play.ts";
import { deal, makeFamily, storedRoom } from "#tests/support/groups.ts";
import { playOneTurn } from "#tests/support/relaxed.ts";
import { serveHere } from "#tests/support/wire.ts";
import { number8 } from "../rules/game.ts";
import { phase } from "../testing/position.ts";
import { servedNumber8 } from "./served.ts";

/** A family's game with phases that nearly every hand holds, and with no pauses. */
function open(services) {
  const { kit, groupTable, ...game } = servedNumber8.open(services);
  const phases = [phase("c2 c2 c2 c2"), phase("c2 c2 c2 c2"), phase("c3 c3")];
  return {
    ...game,
    kit: { ...kit, botPause: () => 0 },
    groupTable: { ...groupTable, options: { ...groupTable.options, phases } },
  };
}

test("a family's game, played to its end, is one win for the member who won it", async () => {
  const server = await serveHere({ games: [{ ...servedNumber8, open }] });
  const { members } = await makeFamily(server);
  const { room } = await deal("number8", members);
  async function nextTurn() {
    const stored = await storedRoom(server, room);
    const [seat] = seatsToMove(stored, number8);
    const { outcome } = stored.table;
    return (outcome || seat !== undefined) && { seat, outcome };
  }

  let turn = await nextTurn();
  while (!turn.outcome) {
    const connection = await members[turn.seat].sitAt({ room, seat: turn.seat });
    await playOneTurn(connection);
    connection.socket.close();
    turn = await vi.waitUntil(nextTurn, { timeout: 30_000, interval: 5 });
  }

  const { tables, games } = await members[0].view();
  const once = { wins: 1, helped: 0 };
  expect(tables).toEqual([]);
  expect(games[0].wins).toEqual([
    { member: members[turn.outcome.winners[0]].id, thisMonth: once, ever: once },
  ]);
  expect(server.errors).toEqual([]);
}, 120_000);
