import { vi } from "vitest";
import { freshSeed, Random } from "#engine/random.ts";
import { advise } from "#games/number8/bots/advice.ts";
import { openSocket, post } from "./wire.ts";

/** Connects to a seat, does something and goes again, as a player with a moment to spare would. */
export async function visit(server, ticket, act = (connection) => connection.sees) {
  const connection = await openSocket(server, ticket);
  const result = await act(connection);
  connection.socket.close();
  await connection.closed;
  return result;
}

const BOTS = ["Lisa", "Bart", "Moe", "Marge", "Homer"];

/** Deals Number 8 to these people, with bots after them, and gives the people's tickets. */
export async function dealNumber8Table(server, [host, ...guests], { bots = 0, ...terms } = {}) {
  const call = (route, body) => post(server, route, body, "number8");
  const tickets = [await call("host", { name: host, ...terms })];
  const link = { room: tickets[0].room, invite: (await visit(server, tickets[0])).invite };
  for (const name of guests) tickets.push(await call("join", { name, ...link }));
  await visit(server, tickets[0], async ({ ask }) => {
    for (const [index, name] of BOTS.slice(0, bots).entries()) {
      const avatar = name.toLowerCase();
      await ask("seat-bot", {
        seat: tickets.length + index,
        name,
        avatar,
        bot: `medium:${avatar}`,
      });
    }
    await ask("start");
  });
  return tickets;
}

export const dealRelaxed = (server, names, terms = {}) =>
  dealNumber8Table(server, names, { pace: "relaxed", ...terms });

/** Waits for this connection's turn at Number 8, and plays it as the hints would. */
export async function playOneTurn(connection) {
  const isDue = ({ table, seat }) => table.waitingFor.includes(seat);
  await vi.waitUntil(() => isDue(connection.sees), { timeout: 15_000, interval: 2 });
  const round = () => connection.sees.table.view.roundNumber;
  const begunIn = round();
  for (let move; move?.type !== "discard" && isDue(connection.sees) && round() === begunIn; ) {
    ({ move } = advise(connection.sees.table.view, new Random({ seed: freshSeed() })));
    const answer = await connection.play(move);
    if (answer.type !== "accepted") throw new Error(`Refused: ${answer.refusal.code}`);
  }
}
