import { expect, test, vi } from "vitest";
import { fakeBrowser, linkedBrowser } from "#tests/support/players.ts";
import { standInPushService } from "#tests/support/push-stand-in.ts";
import { allPushes, seatSubscribers } from "#tests/support/push-tables.ts";
import { query } from "#tests/support/storage.ts";
import { openSocket, serveHere } from "#tests/support/wire.ts";
import { ARRIVAL_GRACE, TurnPushes } from "./turns.ts";

async function openTable(game = undefined) {
  const service = standInPushService();
  const pushStandIn = service.config;
  const server = await serveHere({ pushStandIn });
  const [first, second] = await seatSubscribers(service, [server], game);
  return { service, server, pushStandIn, first, second };
}

const hang = () => new Promise(() => {});

/** Makes the service keep the next push waiting, until the function that this returns is called. */
function holdUp(inbox) {
  const { promise, resolve } = Promise.withResolvers();
  const { answer } = inbox;
  inbox.answer = () => promise.then(answer);
  return resolve;
}

test("a player who has closed the table is told of their turn, and of the end", async () => {
  const { service, server, first, second } = await openTable();
  const inbox = await service.subscribe(second.browser, "fr");
  await second.hide();
  second.socket.socket.close();
  await first.miss();
  const turn = await inbox.nth(1);
  const { room, seat } = second.ticket;
  expect(turn.message).toEqual({
    kind: "your-turn",
    language: "fr",
    game: "Number Warmer",
    others: [first.name],
    path: `/number-warmer/${room}/${seat}`,
    waiting: 1,
  });
  expect(turn.headers).toMatchObject({
    ttl: "259200",
    urgency: "high",
    topic: expect.stringMatching(/^\w{32}$/),
  });
  expect(turn.claims.sub).toMatch(/^https:/);

  await first.socket.ask("leave");
  const end = await inbox.nth(2);
  expect(end.message).toMatchObject({ kind: "ended", waiting: 0 });
  expect(end.headers.topic).toBe(turn.headers.topic);
  expect(end.headers.authorization).toBe(turn.headers.authorization);
  expect([second.inbox.pushes, server.errors]).toEqual([[], []]);
});

test("nothing is sent while the table is on the screen of any of the player's devices", async () => {
  const { service, first, second } = await openTable();
  const tablet = await linkedBrowser(second.browser);
  const tabletInbox = await service.subscribe(tablet);
  const onTablet = await tablet.sitAt(second.ticket);
  await second.hide();
  await first.miss();
  expect(await allPushes(second)).toEqual([]);

  await second.miss();
  await onTablet.ask("visibility", { hidden: true });
  await first.miss();
  for (const inbox of [second.inbox, tabletInbox]) {
    expect(await allPushes({ ...second, inbox })).toEqual(["your-turn"]);
  }
});

test("nor while the player has it on screen from another of its seats", async () => {
  const { first, second } = await openTable();
  await linkedBrowser(first.browser, second.browser);
  await second.hide();
  await first.miss();
  expect(await allPushes(second)).toEqual([]);
  await first.hide();
  await second.win();
  expect(await allPushes(second)).toEqual(["ended"]);
});

test("a turn of several moves has one push, and so has the next", async () => {
  const { first, second } = await openTable("number8");
  await second.hide();
  for (const count of [1, 2]) {
    await first.drawAndDiscard();
    expect((await second.inbox.nth(count)).message).toMatchObject({ game: "Number 8" });
    await second.drawAndDiscard();
  }
  expect(await allPushes(second)).toEqual(["your-turn", "your-turn"]);
});

test.each([
  ["is still waiting", 2, () => {}],
  ["has been taken", 1, ({ second }) => second.miss()],
  ["has come on screen", 1, ({ second }) => second.hide(false)],
  ["is followed by another", 2, ({ first, second }) => second.miss().then(first.miss)],
])("if a turn %s when its push can go, %i are sent in all", async (_, count, meanwhile) => {
  const { first, second } = await openTable();
  const release = holdUp(second.inbox);
  await second.hide();
  await first.miss();
  await second.inbox.nth(1);
  await second.miss();
  await first.miss();
  await meanwhile({ first, second });
  release();
  expect(await allPushes(second)).toHaveLength(count);
});

test("whoever is dealt the first turn is given time to arrive before they are told", async () => {
  const service = standInPushService();
  const graceOver = Promise.withResolvers();
  const wait = vi.fn((time) => time === ARRIVAL_GRACE && graceOver.promise);
  const server = await serveHere({ pushStandIn: { ...service.config, wait } });
  const browsers = [fakeBrowser(server), fakeBrowser(server)];
  const inboxes = [await service.subscribe(browsers[0]), await service.subscribe(browsers[1])];
  const ticket = await browsers[0].post("number-warmer/host", { name: "Ann", pace: "relaxed" });
  const host = await openSocket(server, ticket);
  await host.ask("visibility", { hidden: true });
  await browsers[1].post("number-warmer/join", { name: "Ben", gameId: host.sees.code });
  await vi.waitUntil(() => host.sees.table);
  expect(wait.mock.calls).toEqual([[ARRIVAL_GRACE, expect.any(AbortSignal)]]);
  graceOver.resolve();
  expect((await inboxes[host.sees.table.waitingFor[0]].nth(1)).message.kind).toBe("your-turn");
});

test.each(["number-warmer", "number8"])(
  "two games of %s that differ only in their secrets send the same bytes",
  async (game) => {
    const { service, server } = await openTable();
    const sent = [];
    // Each has its own seed, cards or number, tokens, code and invite. Who starts is no secret.
    while (sent.length < 2) {
      const [first, second] = await seatSubscribers(service, [server], game);
      if (first.name !== "Ann") continue;
      await second.hide();
      await (game === "number8" ? first.drawAndDiscard() : first.miss());
      const { text, headers } = await second.inbox.nth(1);
      const { topic, ...rest } = headers;
      sent.push({ text: text.replace(second.ticket.room, "ROOM"), ...rest });
    }
    expect(sent[0]).toEqual(sent[1]);
  },
);

test.each([404, 410])("a subscription whose service answers %i is dropped", async (status) => {
  const { server, first, second } = await openTable();
  second.inbox.answer = () => new Response(null, { status });
  await second.hide();
  await first.miss();
  await vi.waitUntil(async () => !(await second.browser.post("push/status")).subscription, 15_000);
  expect(await query(server, "SELECT endpoint FROM push_subscriptions")).toEqual([
    { endpoint: first.inbox.subscription.endpoint },
  ]);
  expect(server.errors).toEqual([]);
});

test("a redirect is not followed, and a failure is logged without the address", async () => {
  const { server, first, second } = await openTable();
  second.inbox.answer = () => Response.redirect(first.inbox.subscription.endpoint, 307);
  await second.hide();
  await first.miss();
  const [line] = await vi.waitUntil(() => server.errors.length > 0 && server.errors, 15_000);
  expect(JSON.parse(line).msg).toBe("The stand-in push service answered with status 307");
  expect(line).not.toContain(new URL(second.inbox.subscription.endpoint).pathname);
  expect((await second.browser.post("push/status")).subscription).toBeDefined();
});

test("a request that times out is logged, and lets the device's next push go", async () => {
  const { server, first, second } = await openTable();
  const timeout = new AbortController();
  vi.spyOn(AbortSignal, "timeout").mockReturnValueOnce(timeout.signal);
  holdUp(second.inbox);
  await second.hide();
  await first.miss();
  await second.inbox.nth(1);
  await first.socket.ask("leave");
  timeout.abort();
  expect((await second.inbox.nth(2)).message.kind).toBe("ended");
  expect(server.errors).toEqual([expect.stringContaining("push service did not answer")]);
});

test("a service that hangs holds up no move, nobody else's push and no shutdown", async () => {
  const { server, first, second } = await openTable();
  // With no timeout, anything that waited for the service would wait for ever.
  vi.spyOn(AbortSignal, "timeout").mockReturnValue(new AbortController().signal);
  second.inbox.answer = hang;
  await Promise.all([first.hide(), second.hide()]);
  await first.miss();
  await second.inbox.nth(1);
  await second.miss();
  await first.inbox.nth(1);
  await first.miss();
  await server.stop();
  expect(server.errors).toEqual([]);
  expect(second.inbox.pushes).toHaveLength(1);
});

test("a subscription outlasts a restart, and under a new secret waits to be renewed", async () => {
  const { service, server, pushStandIn, first, second } = await openTable();
  async function restart(stopped, env) {
    await stopped.stop();
    const started = await serveHere({ data: server.data, pushStandIn, env });
    for (const player of [first, second]) {
      player.browser.server = started;
      player.socket = await openSocket(started, player.ticket);
    }
    await second.hide();
    return started;
  }
  const same = await restart(server, {});
  await first.miss();
  await second.inbox.nth(1);
  await second.miss();

  const changed = await restart(same, { RUMPUS_SECRET: "another secret that is long enough" });
  const { serverKey, subscription } = await second.browser.post("push/status");
  expect(subscription.serverKey).not.toBe(serverKey);
  await first.miss();
  await second.miss();
  const inbox = await service.subscribe(second.browser);
  await first.win();
  expect(await allPushes({ ...second, inbox })).toEqual(["ended"]);
  // The service would have refused anything sent to the old one, and that would be logged.
  expect(changed.errors).toEqual([]);
});

test.each([
  ["has the table on screen", [{ onScreenVia: [0] }, {}]],
  ["has a stand-in", [{ standIn: true }, {}]],
  ["is a bot", [{ kind: "bot" }, {}]],
  ["plays alone", [{}]],
])("the turn of someone who %s costs no query", (_, places) => {
  const wait = vi.fn(hang);
  const turns = new TurnPushes({ wait });
  const person = (place) => ({ kind: "person", key: "key", ...place });
  const announce = (seats) =>
    turns.onTurn({ room: { table: {}, places: seats.map(person) }, seats: [0], added: [0] });
  announce(places);
  expect(wait).not.toHaveBeenCalled();
  announce([{}, {}]);
  expect(wait).toHaveBeenCalled();
});
