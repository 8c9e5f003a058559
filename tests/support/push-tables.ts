import { vi } from "vitest";
import { fakeBrowser } from "./players.ts";
import { query } from "./storage.ts";
import { openSocket, post } from "./wire.ts";

const until = (condition) => vi.waitUntil(condition, { timeout: 15_000, interval: 2 });

/**
 * Ann and Ben at a Relaxed table that both have on screen, each with notifications on. Whoever has
 * the first turn comes first. Ben uses the second server, if there is one.
 */
export async function seatSubscribers(service, servers, game = "number-warmer", terms = {}) {
  const browsers = [servers[0], servers.at(-1)].map((server) => fakeBrowser(server));
  const tickets = [
    await browsers[0].post(`${game}/host`, { name: "Ann", pace: "relaxed", ...terms }),
  ];
  const [{ room }] = tickets;
  const sockets = [await browsers[0].sitAt(tickets[0])];
  const { invite } = sockets[0].sees;
  const route = game === "number8" ? "join" : "accept";
  tickets.push(await browsers[1].post(`${game}/${route}`, { name: "Ben", room, invite }));
  sockets.push(await browsers[1].sitAt(tickets[1]));
  // The answers come once both arrivals are stored.
  for (const socket of sockets) await socket.ask("visibility", { hidden: false });
  if (!sockets[1].sees.table) await sockets[0].ask("start");
  await until(() => sockets.every(({ sees }) => sees.table));

  async function stored() {
    const [{ record }] = await query(servers[0], "SELECT record FROM rooms WHERE id = $1", [room]);
    return JSON.parse(record).table;
  }

  const players = [];
  for (const [seat, browser] of browsers.entries()) {
    const player = {
      name: ["Ann", "Ben"][seat],
      browser,
      ticket: tickets[seat],
      socket: sockets[seat],
      inbox: await service.subscribe(browser),
      hide: (hidden = true) => player.socket.ask("visibility", { hidden }),
      /** Plays the move that `choose` gives for the whole state, secrets included. */
      async play(choose) {
        const { id: table, sequence, state } = await stored();
        const answer = await player.socket.ask("move", { table, sequence, move: choose(state) });
        if (answer.refusal) throw new Error(`A move was refused: ${answer.refusal.code}`);
      },
      miss: () =>
        player.play(({ mystery, guesses }) => ({ guess: ((mystery + guesses.length) % 100) + 1 })),
      async drawAndDiscard() {
        await player.play(() => ({ type: "draw", from: "deck" }));
        await player.play(({ round }) => ({
          type: "discard",
          card: round.hands[seat].find(({ kind }) => kind !== "skip").id,
        }));
      },
      win: () => player.play(({ mystery }) => ({ guess: mystery })),
    };
    players.push(player);
  }
  return sockets[0].sees.table.waitingFor[0] === 0 ? players : players.toReversed();
}

/** Causes one push to a browser's player, about another table, and gives that table's room. */
async function causePush(browser) {
  const { server } = browser;
  const ticket = await browser.post("number-warmer/host", { name: "Cy", pace: "relaxed" });
  const host = await openSocket(server, ticket);
  await host.ask("visibility", { hidden: true });
  const guest = await post(server, "join", { name: "Di", gameId: host.sees.code });
  await (await openSocket(server, guest)).ask("leave");
  return ticket.room;
}

/**
 * The kinds of all the pushes that a player has been sent. A device's pushes keep their order, so
 * this causes one more and waits for it, which shows that no other is on its way.
 */
export async function allPushes({ browser, inbox, ticket }) {
  const room = await causePush(browser);
  await until(() => inbox.pushes.some(({ message }) => message.path.includes(room)));
  const messages = inbox.pushes.map(({ message }) => message);
  return messages.filter(({ path }) => path.includes(ticket.room)).map(({ kind }) => kind);
}
