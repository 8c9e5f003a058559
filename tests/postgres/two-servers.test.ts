import { expect, onTestFinished, test, vi } from "vitest";
import { device } from "#tests/support/battlewords/wire.ts";
import { replies, standInModels } from "#tests/support/number-warmer/model-stand-in.ts";
import { query, testDatabaseConfig } from "#tests/support/storage.ts";
import { testFolder } from "#tests/support/test-folder.ts";
import { HASTY, openSocket, post, serveHere } from "#tests/support/wire.ts";

const DAILY = { kind: "daily", date: "2026-03-11" };
const NOON = Date.parse("2026-03-11T12:00Z");

const until = (condition) => vi.waitUntil(condition, { timeout: 15_000, interval: 2 });

/** They start at once on an empty database, and must log no error. */
async function startCluster({ size = 2, connections = undefined, ...settings } = {}) {
  const site = await testDatabaseConfig(testFolder(), connections);
  const start = () => serveHere({ ...site, games: HASTY, ...settings });
  const servers = await Promise.all(Array.from({ length: size }, start));
  onTestFinished(() => expect(servers.flatMap(({ errors }) => errors)).toEqual([]));
  return servers;
}

/** Does something that many times at once, on each server in turn. */
const spread = (servers, times, act) =>
  Promise.all(Array.from({ length: times }, (_, n) => act(servers[n % servers.length], n)));

test("five servers that start at once migrate once, and agree on a secret and the daily", async () => {
  const servers = await startCluster({ size: 5, now: () => NOON });
  const games = await spread(servers, 10, (server) => device(server).sit(DAILY));
  for (const { words } of games) expect(words).toEqual(games[0].words);

  // A challenge's ID follows from its words and the secret.
  const shared = await spread(servers, 10, (server) => device(server).share());
  expect(new Set(shared.map(({ id }) => id)).size).toBe(1);
  expect(shared.filter(({ isNew }) => isNew)).toHaveLength(1);
  expect(shared.filter(({ isYours }) => isYours)).toHaveLength(10);
  expect(await query(servers[0], "SELECT name FROM settings")).toEqual([{ name: "secret" }]);
});

test("players on different servers see each other's moves, and a move sent to both counts once", async () => {
  const servers = await startCluster();
  const tickets = [await post(servers[0], "host", { name: "Ann", tricky: true, started: true })];
  const ann = await openSocket(servers[0], tickets[0]);
  tickets.push(await post(servers[1], "join", { name: "Ben", gameId: ann.sees.code }));
  const ben = await openSocket(servers[1], tickets[1]);
  // Each server stores its own player's arrival, and either may be first.
  await until(() => ann.sees.table && ann.sees.places[1].awayFor === undefined);
  await until(() => ben.sees.places[0].awayFor === undefined);

  const seat = ann.sees.table.view.first;
  const tabs = await spread(servers, 2, (server) => openSocket(server, tickets[seat]));
  const { id: table } = ann.sees.table;
  const answers = await spread(tabs, 2, (tab, n) =>
    tab.ask("move", { table, sequence: 0, move: { guess: 40 + n } }),
  );
  const types = answers.map(({ type }) => type);
  expect(types.toSorted()).toEqual(["accepted", "refused"]);
  for (const connection of [ann, ben, ...tabs]) {
    await until(() => connection.sees.table.sequence === 1);
    expect(connection.sees.table.view.guesses).toMatchObject([
      { number: 40 + types.indexOf("accepted") },
    ]);
  }

  for (const connection of [ben, ...tabs]) connection.socket.close();
  await until(() => ann.sees.places[1].awayFor !== undefined);
});

test("sixty hosts at once get sixty short IDs, and each ID seats one of two guests", async () => {
  const servers = await startCluster();
  const tickets = await spread(servers, 60, (server) => post(server, "host", { name: "Ann" }));
  const rooms = await query(servers[0], "SELECT id, code FROM rooms");
  expect(rooms.map(({ id }) => id).sort()).toEqual(tickets.map(({ room }) => room).sort());
  expect(new Set(rooms.map(({ code }) => code).filter((code) => code <= 100)).size).toBe(60);

  await spread(rooms, 20, async ({ code }) => {
    const answers = await spread(servers, 2, (server) =>
      post(server, "join", { name: "Ben", gameId: code }),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
  });
});

test("of thirty who finish the daily at once, each has a row in the day and in the week", async () => {
  const servers = await startCluster({ connections: 10, now: () => NOON });
  const games = await spread(servers, 30, (server) => device(server).sit(DAILY));
  await spread(games, 30, (game, n) => game.solve(n % 3));
  const answers = await spread(games, 30, (game) => game.giveUp());
  expect(answers.filter(({ type }) => type !== "accepted")).toEqual([]);

  for (const kind of ["daily", "week"]) {
    const board = await device(servers[0]).standings({ ...DAILY, kind }, { size: 100 });
    expect(board.spread.map(({ players }) => players)).toEqual([10, 10, 10]);
    expect(board.rows.map(({ rank }) => rank)).toEqual(
      [1, 11, 21].flatMap((rank) => Array(10).fill(rank)),
    );
  }
});

test("a game that moves to the other server is checked for luck whole, and once", async () => {
  const servers = await startCluster({ now: () => NOON });
  const ann = device(servers[0]);
  const here = await ann.sit(DAILY);
  await here.recite(here.words.slice(0, 5));
  const there = await device(servers[1], ann.player).sit(DAILY);
  const last = { type: "guess", text: here.words[5].text };
  const answers = await Promise.all([here.play(last), there.play(last)]);
  expect(answers.map(({ type }) => type).sort()).toEqual(["accepted", "refused"]);
  expect((await ann.ask("attempt", { contest: DAILY })).unranked).toBe("too-lucky");
  expect((await ann.standings(DAILY)).players).toBe(0);
  expect(servers.flatMap(({ errors }) => errors)).toEqual([]);
});

test("one device that begins on both servers at once has one attempt", async () => {
  const servers = await startCluster({ now: () => NOON });
  const player = crypto.randomUUID();
  const attempts = await spread(servers, 6, (server) =>
    device(server, player).ask("attempt", { contest: DAILY }),
  );
  expect(attempts).toEqual(Array(6).fill(attempts[0]));
  expect(attempts[0]).not.toHaveProperty("unranked");
});

/** Opens a game on both servers. It is then the opponent's turn, or was. */
async function challengeOnBoth(servers, opponent) {
  const ticket = await post(servers[0], "ai", { name: "Ann", opponent, tricky: true });
  const tabs = await spread(servers, 2, (server) => openSocket(server, ticket));
  if (tabs[1].sees.table.view.first === 0) await tabs[1].guess(7);
  // One opening guess in a hundred wins, and leaves the opponent no turn.
  const [opening] = tabs[1].sees.table.view.guesses;
  const isWon = opening?.seat === 0 && opening.verdict === "CORRECT";
  return isWon ? challengeOnBoth(servers, opponent) : tabs;
}

const botGuessesIn = ({ sees }) => sees.table.view.guesses.filter(({ seat }) => seat === 1);

test("a bot whose room is open on both servers moves once", async () => {
  const servers = await startCluster();
  const tables = await spread(servers, 10, () => challengeOnBoth(servers, "sparky"));
  await until(() => tables.flat().every((tab) => botGuessesIn(tab).length > 0));
  await Promise.all(servers.map(({ stop }) => stop()));
  const lines = await query(servers[0], "SELECT line FROM journal");
  expect(lines.filter(({ line }) => JSON.parse(line).seat === 1)).toHaveLength(10);
  for (const [one, other] of tables) expect(one.sees.table).toEqual(other.sees.table);
});

test("a model is called once for a turn that both servers hold", async () => {
  const answer = Promise.withResolvers();
  const service = standInModels();
  service.usual = replies.later(answer.promise);
  const servers = await startCluster({ env: service.env });
  const tables = await spread(servers, 4, () => challengeOnBoth(servers, "chatty"));
  await until(() => service.calls.length >= 4);
  answer.resolve(replies.guess(33));
  await until(() => tables.flat().every((tab) => botGuessesIn(tab).length > 0));
  expect(service.calls).toHaveLength(4);
  for (const tab of tables.flat()) expect(botGuessesIn(tab)).toMatchObject([{ number: 33 }]);
});

test("hosts on several servers at once get an address no more IDs than it may hold", async () => {
  // Six IDs for each address. Metrics are on because they wrap the store's commit.
  const metrics = { host: "127.0.0.1", port: 0 };
  const servers = await startCluster({ size: 4, metrics, env: { LIMIT_SCALE: "0.01" } });
  for (let school = 1; school <= 5; school++) {
    const headers = { "X-Forwarded-For": `192.0.2.${school}` };
    const answers = await spread(servers, 16, (server) =>
      post({ ...server, headers }, "host", { name: "Ann" }),
    );
    expect(answers.filter(({ token }) => token)).toHaveLength(6);
    expect(answers.filter(({ refusal }) => refusal?.code === "too-many-ids")).toHaveLength(10);
  }
});
