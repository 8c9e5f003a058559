import { expect, test } from "vitest";
import { dial, post, serveHere } from "#tests/support/wire.ts";

test("120 hosts at once get different IDs, and all the short ones are used", async () => {
  const server = await serveHere();
  const tickets = await Promise.all(
    Array.from({ length: 120 }, () => post(server, "host", { name: "Ann" })),
  );
  const ids = await Promise.all(tickets.map(async (each) => (await dial(server, each)).sees.code));
  expect(new Set(ids).size).toBe(120);
  expect(ids.filter((id) => id <= 100)).toHaveLength(100);
});

test("of guests racing for one seat, one gets it, and the ID then opens nothing", async () => {
  const server = await serveHere();
  const host = await dial(server, await post(server, "host", { name: "Ann" }));
  const join = (name) => post(server, "join", { name, gameId: host.heard[0].snapshot.code });
  const answers = await Promise.all(["Ben", "Cy", "Di"].map(join));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404, 404]);
  expect((await join("Ed")).refusal.code).toBe("no-open-seat");
});

test("a host who leaves gives up the ID and the seat", async () => {
  const server = await serveHere();
  const ticket = await post(server, "host", { name: "Ann" });
  const host = await dial(server, ticket);
  const gameId = host.sees.code;
  await host.say({ type: "leave", id: "bye" });
  expect((await post(server, "join", { name: "Ben", gameId })).status).toBe(404);
  expect((await dial(server, ticket)).heard).toEqual([{ type: "no-seat" }]);
});

test("wrong IDs are limited, even sent all at once, and right ones are not counted", async () => {
  const server = await serveHere();
  const host = await dial(server, await post(server, "host", { name: "Ann" }));
  await post(server, "join", { name: "Ben", gameId: host.sees.code });
  const answers = await Promise.all(
    Array.from({ length: 50 }, () => post(server, "join", { name: "Ben", gameId: 5000 })),
  );
  const statuses = Object.groupBy(answers, ({ status }) => status);
  expect([statuses[404].length, statuses[429].length]).toEqual([40, 10]);
});

test.each([
  ["host", { name: " " }, "name"],
  ["host", { name: "Ann", tricky: "yes" }, "tricky"],
  ["ai", { name: "Ann", opponent: "claude" }, "opponent"],
  ["join", { name: "Ann", gameId: "7" }, "gameId"],
  ["join", "{", "body"],
])("a bad request to %s names its fault: %j", async (route, body, field) => {
  expect(await post(await serveHere(), route, body)).toEqual({
    status: 400,
    refusal: { code: "malformed", data: { field } },
  });
});

test("no client can choose the seed or the mystery number", async () => {
  const server = await serveHere();
  const body = { name: "Ann", opponent: "sparky", seed: "00".repeat(32), mystery: 7 };
  const seedHash = async () =>
    (await dial(server, await post(server, "ai", body))).sees.table.seedHash;
  expect(await seedHash()).not.toBe(await seedHash());
});
