import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { query } from "#tests/support/storage.ts";
import { testFolder } from "#tests/support/test-folder.ts";
import { openSocket, post, seatTwoPlayers, serveHere } from "#tests/support/wire.ts";

describe("sockets", () => {
  test("a move reaches both players, and a ping gets a pong", async () => {
    const [first, second] = await seatTwoPlayers(await serveHere());
    expect(await first.guess(50, "one")).toEqual({ type: "accepted", id: "one" });
    expect(await second.say({ type: "ping" })).toEqual({ type: "pong" });
    expect(second.sees.table.view.guesses).toMatchObject([{ number: 50 }]);
  });

  test.each([
    ["not JSON", { code: "malformed" }],
    ["null", { code: "malformed" }],
    [`${"[".repeat(5000)}${"]".repeat(5000)}`, { code: "malformed" }],
    [
      { type: "dance", id: "a" },
      { code: "malformed", id: "a" },
    ],
    [
      { type: "move", id: "b", sequence: -1 },
      { code: "malformed", id: "b" },
    ],
    [
      { type: "move", id: "c", table: "old", sequence: 0, move: {} },
      { code: "stale", id: "c" },
    ],
    [{ type: "hello", room: "r", token: "t" }, { code: "already-seated" }],
  ])("bad message %# is refused, and the game plays on", async (message, { code, id }) => {
    const server = await serveHere();
    const [first] = await seatTwoPlayers(server);
    expect(await first.say(message)).toEqual({ type: "refused", id, refusal: { code } });
    expect((await first.guess(50)).type).toBe("accepted");
    expect(first.sees.table.sequence).toBe(1);
    expect(server.errors).toEqual([]);
  });

  test("a socket without the right token sees nothing and can do nothing", async () => {
    const server = await serveHere();
    const [first] = await seatTwoPlayers(server);
    const another = await post(server, "host", { name: "Cy" });
    const stranger = await openSocket(server, { room: first.ticket.room, token: another.token });
    await stranger.say({ type: "hello", room: "nowhere", token: "t" });
    await stranger.say({ type: "leave", id: "x" });
    expect(stranger.heard).toEqual([
      { type: "no-seat" },
      { type: "no-seat" },
      { type: "refused", id: "x", refusal: { code: "hello-first" } },
    ]);
  });

  test("a message past the size limit closes its socket, and the seat is kept", async () => {
    const server = await serveHere();
    const [first] = await seatTwoPlayers(server);
    first.socket.send("x".repeat(20_000));
    await first.closed;
    expect((await (await openSocket(server, first.ticket)).guess(50)).type).toBe("accepted");
  });

  test("a dropped socket shows as away", async () => {
    const [first, second] = await seatTwoPlayers(await serveHere());
    first.socket.close();
    await vi.waitFor(() => expect(second.sees.places[first.ticket.seat]).toHaveProperty("awayFor"));
  });
});

describe("the database", () => {
  test("a game outlives its server, and no token is stored", async () => {
    const server = await serveHere();
    const [first, second] = await seatTwoPlayers(server);
    await first.guess(50, "one");
    await server.stop();
    const stored = JSON.stringify(await query(server, "SELECT * FROM rooms, journal"));
    expect(stored).toContain(first.ticket.room);
    expect(stored).not.toContain(first.ticket.token);

    const restarted = await serveHere({ data: server.data });
    expect((await openSocket(restarted, second.ticket)).sees.table.view).toEqual(
      first.sees.table.view,
    );
    expect((await (await openSocket(restarted, first.ticket)).guess(50, "one")).refusal.code).toBe(
      "repeated",
    );
    expect(server.errors).toEqual([]);
  });

  test("a room that cannot be read is not reported as gone", async () => {
    const server = await serveHere();
    const { room, token } = await post(server, "host", { name: "Ann" });
    await query(server, "UPDATE rooms SET record = '{'");
    const connection = await openSocket(server);
    connection.socket.send(JSON.stringify({ type: "hello", room, token }));
    expect((await connection.closed).code).toBe(1013);
    expect(connection.heard).toEqual([]);
  });
});

describe("pages", () => {
  test.each([
    ["/", 200, "no-cache"],
    ["/battlewords", 200, "no-cache"],
    ["/number-warmer/room/0", 200, "no-cache"],
    ["/assets/app.js", 200, "public, max-age=31536000, immutable"],
    ["/assets/gone.js", 404, "no-cache"],
    ["/attic", 404, "no-cache"],
    ["/%", 404, "no-cache"],
    ["/healthz", 200, "no-store"],
    ["/api/nothing", 404, null],
  ])("%s gives %s", async (path, status, caching) => {
    const response = await fetch((await serveHere()).url + path);
    expect([response.status, response.headers.get("cache-control")]).toEqual([status, caching]);
  });

  test("a body past the size limit is refused", async () => {
    const answer = await post(await serveHere(), "host", { name: "x".repeat(20_000) });
    expect(answer).toEqual({ status: 413, refusal: { code: "too-large" } });
  });
});

describe("starting", () => {
  test("a port in use is named", async () => {
    const { port } = await serveHere();
    await expect(serveHere({ port })).rejects.toThrow(`Port ${port} is already in use`);
  });

  test("a data folder that cannot be written is named", async () => {
    const file = join(testFolder(), "file");
    writeFileSync(file, "");
    const data = join(file, "data");
    await expect(serveHere({ data, databaseUrl: undefined })).rejects.toThrow(
      `Cannot write to the data folder ${data}`,
    );
  });

  test("a damaged database is left alone", async () => {
    const data = testFolder();
    const junk = "not a database ".repeat(100);
    writeFileSync(join(data, "rumpus.sqlite"), junk);
    await expect(serveHere({ data, databaseUrl: undefined })).rejects.toThrow("is damaged");
    expect(readFileSync(join(data, "rumpus.sqlite"), "utf8")).toBe(junk);
  });

  test("a database from a later release is not opened", async () => {
    const { data, stop } = await serveHere();
    await stop();
    await query({ data }, "UPDATE formats SET version = 999 WHERE owner = 'battlewords'");
    await expect(serveHere({ data })).rejects.toThrow("newer Rumpus");
  });
});
