import { Hono } from "hono";
import { describe, expect, test, vi } from "vitest";
import { openSocket, post, seatTwoPlayers, serveHere, socketRefusal } from "#tests/support/wire.ts";
import { SERVED_GAMES } from "../../app/cli/served-games.ts";

const times = (length, make) => Array.from({ length }, (_, i) => make(i));

describe("a socket is cut off, and its seat kept", () => {
  test("if it floods", async () => {
    const server = await serveHere();
    const [first, second] = await seatTwoPlayers(server);
    for (let sent = 0; sent < 5000; sent++) first.socket.send('{"type":"ping"}');
    expect(await first.closed).toMatchObject({ code: 1008, reason: "too-many" });
    expect(await second.say({ type: "ping" })).toEqual({ type: "pong" });
    expect((await (await openSocket(server, first.ticket)).guess(50)).type).toBe("accepted");
  });

  test("if it never reads", async () => {
    const server = await serveHere({ env: { LIMIT_SCALE: "1000" } });
    const [first, second] = await seatTwoPlayers(server);
    first.socket.pause();
    const look = JSON.stringify({ type: "look", id: "x" });
    let sent = 0;
    // Far fewer at a time than would count as a flood.
    while (second.sees.places[first.ticket.seat].awayFor === undefined && sent < 100_000) {
      for (const last = sent + 500; sent < last; sent++) first.socket.send(look);
      await second.say({ type: "ping" });
    }
    expect(sent).toBeLessThan(30_000);
    first.socket.terminate();
    expect((await (await openSocket(server, first.ticket)).guess(50)).type).toBe("accepted");
  });
});

describe("counts of sockets", () => {
  test("a seat may have eight, even if opened at once, and a ninth once one closes", async () => {
    const server = await serveHere();
    const ticket = await post(server, "host", { name: "Ann" });
    const connections = await Promise.all(times(9, () => openSocket(server)));
    for (const { socket } of connections) socket.send(JSON.stringify({ type: "hello", ...ticket }));
    const closed = await Promise.race(connections.map((connection) => connection.closed));
    expect(closed).toMatchObject({ code: 1013, reason: "too-many-sockets" });
    const seated = await vi.waitUntil(() => {
      const found = connections.filter(({ heard }) => heard.length > 0);
      return found.length === 8 && found;
    });
    seated[0].socket.close();
    await seated[0].closed;
    expect((await openSocket(server, ticket)).sees.seat).toBe(0);
  });

  test("sockets opened all at once do not exceed an address's limit", async () => {
    const server = await serveHere({ env: { LIMIT_SCALE: "0.005" } });
    const dialled = await Promise.allSettled(times(40, () => openSocket(server)));
    expect(dialled.filter(({ status }) => status === "fulfilled")).toHaveLength(10);
  });

  test("sockets are limited for each address and for the whole server", async () => {
    // Two for an address, and 20 in all.
    const server = await serveHere({ env: { LIMIT_SCALE: "0.001", TRUST_PROXY: "1" } });
    const from = (n) => ({ "X-Forwarded-For": `192.0.2.${n}` });
    const [connection] = await Promise.all(times(2, () => openSocket(server, undefined, from(0))));
    expect(await socketRefusal(server, from(0))).toEqual([429, "too-many-sockets"]);
    await Promise.all(times(18, (n) => openSocket(server, undefined, from(n + 1))));
    expect(await socketRefusal(server, from(99))).toEqual([503, "server-busy"]);
    connection.socket.close();
    await connection.closed;
    expect((await openSocket(server, undefined, from(0))).socket.readyState).toBe(WebSocket.OPEN);
  });
});

describe("stopping", () => {
  /** A server with one more route, which answers when it is told to. */
  async function serveSlowly(settings = {}) {
    const [asked, answer] = [Promise.withResolvers(), Promise.withResolvers()];
    const routes = () =>
      new Hono().post("/slow", async (context) => {
        asked.resolve();
        return context.json(await answer.promise);
      });
    const games = SERVED_GAMES.map((game) =>
      game.id === "number8" ? { ...game, open: (all) => ({ ...game.open(all), routes }) } : game,
    );
    const server = await serveHere({ games, ...settings });
    const slow = post(server, "slow", {}, "number8");
    await asked.promise;
    return { server, slow, answer: answer.resolve };
  }

  test("takes nothing new, answers what is in flight, and tells sockets to come back", async () => {
    const { server, slow, answer } = await serveSlowly();
    const [first, second] = await seatTwoPlayers(server);
    // The pong shows that the server has read the move, which it has yet to commit.
    const stopping = new Promise((resolve) =>
      first.socket.addEventListener("message", () => resolve({ stopped: server.stop() })),
    );
    first.socket.send('{"type":"ping"}');
    const { id: table, sequence } = first.sees.table;
    const move = { type: "move", id: "last", table, sequence, move: { guess: 50 } };
    first.socket.send(JSON.stringify(move));
    const { stopped } = await stopping;
    for (const { closed } of [first, second]) expect((await closed).code).toBe(1012);
    expect(first.heard).toContainEqual({ type: "accepted", id: "last" });
    await expect(post(server, "host", { name: "Cy" })).rejects.toThrow();
    answer({ late: true });
    expect(await slow).toEqual({ status: 200, late: true });
    await stopped;
    expect(server.errors).toEqual([]);
  });

  test("does not wait for ever", async () => {
    const { server, slow } = await serveSlowly({ drainTime: 20 });
    const cut = expect(slow).rejects.toThrow();
    await server.stop();
    await cut;
  });
});
