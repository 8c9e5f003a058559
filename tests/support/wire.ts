import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { onTestFinished, vi } from "vitest";
import { startServer } from "#server/server.ts";
import { SERVED_GAMES } from "../../src/app/cli/served-games.ts";
import { testDatabaseConfig } from "./storage.ts";
import { testFolder } from "./test-folder.ts";

/** The games, with bots that move without a pause for thought. */
export const HASTY = SERVED_GAMES.map((game) => ({
  ...game,
  open(services) {
    const open = game.open(services);
    return { ...open, kit: { ...open.kit, botPause: () => 0 } };
  },
}));

/**
 * Starts the real server in this process, with a minimal page, until the test ends. Its log lines
 * are collected.
 */
export async function serveHere({ data = testFolder(), port = 0, ...settings } = {}) {
  const site = join(testFolder(), "site");
  mkdirSync(join(site, "assets"), { recursive: true });
  writeFileSync(join(site, "index.html"), "<head><title>Rumpus</title></head><h1>Rumpus</h1>");
  writeFileSync(join(site, "assets/app.js"), "export {};");
  const errors = [];
  const logged = [];
  const log = pino(
    {},
    { write: (line) => (JSON.parse(line).level < 50 ? logged : errors).push(line) },
  );
  const usual = { host: "127.0.0.1", port, site, games: SERVED_GAMES, env: {}, log };
  // A test that holds the clock still holds the steady one too, or games would take real time.
  const still = settings.now && { steadyTime: () => ({ clock: "still", millis: 0 }) };
  const server = await startServer({
    ...usual,
    ...still,
    ...(await testDatabaseConfig(data)),
    ...settings,
  });
  let stopped;
  const stop = () => {
    stopped ??= server.stop();
    return stopped;
  };
  onTestFinished(stop);
  return {
    url: `http://127.0.0.1:${server.port}`,
    port: server.port,
    metricsPort: server.metricsPort,
    superseded: server.superseded,
    data,
    errors,
    logged,
    stop,
  };
}

/** A server given with `headers` stands for a client that sends them, such as X-Forwarded-For. */
export async function post({ url, headers }, route, body, game = "number-warmer") {
  const response = await fetch(`${url}/api/${game}/${route}`, {
    method: "POST",
    headers,
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

/**
 * The status and code with which a socket would be refused. It uses `fetch`, since a WebSocket does
 * not expose them.
 */
export async function socketRefusal({ url }, headers) {
  const response = await fetch(`${url}/ws`, { headers });
  return [response.status, (await response.json()).refusal.code];
}

/** Opens a raw WebSocket that records what it receives. Given a ticket, it also takes that seat. */
export async function openSocket({ url, headers: usual }, ticket = undefined, headers = usual) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`, { headers });
  const heard = [];
  const closed = new Promise((resolve) => socket.addEventListener("close", resolve));
  socket.onmessage = ({ data }) => heard.push(JSON.parse(data));
  await new Promise((resolve, reject) => {
    socket.addEventListener("open", resolve);
    closed.then(({ reason }) => reject(new Error(`The socket did not open: ${reason}`)));
  });
  const connection = {
    socket,
    heard,
    closed,
    get sees() {
      return heard.findLast(({ type }) => type === "snapshot").snapshot;
    },
    /** Sends a message, and gives the reply to it. */
    say(message) {
      const from = heard.length;
      socket.send(typeof message === "string" ? message : JSON.stringify(message));
      const isReply = ({ type }) => type !== "snapshot" || message.type === "hello";
      return vi.waitUntil(() => heard.slice(from).find(isReply), { timeout: 15_000, interval: 2 });
    },
    ask: (type, fields = {}) => connection.say({ type, id: crypto.randomUUID(), ...fields }),
    play(move, id = crypto.randomUUID()) {
      const { id: table, sequence } = connection.sees.table;
      return connection.say({ type: "move", id, table, sequence, move });
    },
    guess: (guess, id = undefined) => connection.play({ guess }, id),
  };
  if (ticket) await connection.say({ type: "hello", room: ticket.room, token: ticket.token });
  return connection;
}

/** Two seated players of a new game: whoever won the coin flip comes first. */
export async function seatTwoPlayers(server, { tricky = false } = {}) {
  const tickets = [await post(server, "host", { name: "Ann", tricky, started: true })];
  const host = await openSocket(server, tickets[0]);
  tickets.push(await post(server, "join", { name: "Ben", gameId: host.sees.code }));
  const connections = [host, await openSocket(server, tickets[1])];
  await vi.waitUntil(() => host.sees.table && host.sees.places[1].awayFor === undefined, 15_000);
  const order = host.sees.table.view.first === 0 ? [0, 1] : [1, 0];
  return order.map((seat) => Object.assign(connections[seat], { ticket: tickets[seat] }));
}
