import { expect, test, vi } from "vitest";
import { TURN_GRACE } from "#engine/room/pace/pace.ts";
import { CODE_GRACE } from "#engine/room/seating/presence.ts";
import { visit } from "#tests/support/relaxed.ts";
import { ageSite, query } from "#tests/support/storage.ts";
import { HASTY, post, serveHere } from "#tests/support/wire.ts";
import { stillPossible } from "../rules/clues.ts";

const until = (condition) => vi.waitUntil(condition, { timeout: 15_000, interval: 5 });

/** The middle one of the numbers that could still be right. */
function guessWell(connection) {
  const possible = stillPossible(connection.sees.table.view.guesses);
  return connection.guess(possible[Math.floor(possible.length / 2)]);
}

async function invite(server) {
  const host = await post(server, "host", { name: "Ann", pace: "relaxed" });
  const { invite, code } = await visit(server, host);
  return { host, code, link: { room: host.room, invite } };
}

test("a duel outlasts its ID, and ends with never both connected and a restart after every guess", async () => {
  let server = await serveHere();
  async function restart(age = 0) {
    await server.stop();
    expect(server.errors).toEqual([]);
    await ageSite(server, age);
    server = await serveHere({ data: server.data });
  }
  const { host, code, link } = await invite(server);
  const stored = async () =>
    JSON.parse((await query(server, "SELECT record FROM rooms"))[0].record);
  await until(async () => (await stored()).codeDeadline);
  await restart(2 * CODE_GRACE);
  await until(async () => (await stored()).code === undefined);
  expect((await post(server, "join", { name: "Ben", gameId: code })).refusal.code).toBe(
    "no-open-seat",
  );
  expect((await post(server, "invitation", link)).pace).toBe("relaxed");
  const tickets = [host, await post(server, "accept", { name: "Ben", ...link })];

  let { table } = await visit(server, host);
  while (!table.outcome) {
    const missed = table.view.guesses.slice(-1);
    table = await visit(server, tickets[table.waitingFor[0]], async (connection) => {
      const { recap, places } = connection.sees;
      expect(recap?.entries.map(({ turn }) => turn) ?? []).toEqual(missed);
      expect(places.map(({ awayFor }) => awayFor)).toEqual([undefined, undefined]);
      expect((await guessWell(connection)).type).toBe("accepted");
      return connection.sees.table;
    });
    await restart();
  }
  const loser = tickets[1 - table.outcome.winners[0]];
  expect((await visit(server, loser)).table.outcome).toEqual(table.outcome);
}, 120_000);

test("after three days Sparky makes one guess, and a win that it helped is tallied as such", async () => {
  let time = Date.now();
  const server = await serveHere({ games: HASTY, now: () => time });
  const { host, link } = await invite(server);
  const tickets = [host, await post(server, "accept", { name: "Ben", ...link })];
  const look = () => visit(server, host);
  const { first } = (await look()).table.view;
  const standIn = () =>
    visit(server, tickets[1 - first], ({ ask }) => ask("stand-in", { seat: first }));
  expect((await standIn()).refusal.code).toBe("not-away");
  time += TURN_GRACE;
  expect((await standIn()).type).toBe("accepted");

  const stored = async () =>
    JSON.parse((await query(server, "SELECT record FROM rooms"))[0].record);
  const { table } = await until(async () => (await stored()).table.sequence === 1 && stored());
  expect(table.standInMoves).toEqual([{ seat: first, sequence: 1 }]);
  const { mystery, guesses } = table.state;
  if (!table.outcome) {
    const wrong = [1, 2, 3].find((number) => number !== mystery && number !== guesses[0].number);
    await visit(server, tickets[1 - first], ({ guess }) => guess(wrong));
    await visit(server, tickets[first], ({ guess }) => guess(mystery));
  }
  const { tally, standInWins } = await look();
  expect([tally[first], standInWins[first]]).toEqual([1, 1]);
});
