import fc from "fast-check";
import { expect, inject, test } from "vitest";
import { giveLesson, SEA_WORDS } from "#tests/support/battlewords/lessons.ts";
import { device, RULES, WORDS } from "#tests/support/battlewords/wire.ts";
import { makeClass } from "#tests/support/classes.ts";
import { deal, makeFamily } from "#tests/support/groups.ts";
import { hostileSegment, hostility } from "#tests/support/hostile.ts";
import { standInPushService } from "#tests/support/push-stand-in.ts";
import { testStorage } from "#tests/support/storage.ts";
import { testFolder } from "#tests/support/test-folder.ts";
import { openSocket, post, seatTwoPlayers, serveHere } from "#tests/support/wire.ts";
import { SERVED_GAMES } from "../../app/cli/served-games.ts";
import { tableNames } from "../database/migrate.ts";

/** For each route or message. `FUZZ_RUNS` makes a longer search. */
const RUNS = Number(process.env.FUZZ_RUNS ?? (inject("onPostgres") ? 5 : 20));
const DATE = "2026-03-11";
const DAILY = { kind: "daily", date: DATE };

/** A server that notes its games' routes, and can show all that it has stored. */
async function serveWatched(settings = {}) {
  const routes = new Set();
  const games = SERVED_GAMES.map((game) => ({
    ...game,
    open(services) {
      const open = game.open(services);
      const noting = (rooms) => {
        const app = open.routes(rooms);
        for (const { method, path } of app.routes) routes.add(`${method} ${game.id}${path}`);
        return app;
      };
      return { ...open, routes: noting };
    },
  }));
  const now = () => Date.parse(`${DATE}T12:00Z`);
  // Opening takes SQLite's write lock, which a running server in this thread could not wait for.
  const data = testFolder();
  const { database, kind } = await testStorage(SERVED_GAMES, data);
  const server = await serveHere({ data, games, now, env: { LIMIT_SCALE: "1000" }, ...settings });
  // A server's heartbeat and the running time are all that change by themselves.
  const tables = (await tableNames(database, kind)).filter(
    (name) => !["servers", "running_time"].includes(name),
  );
  async function stored() {
    const all = tables.map((name) => database.selectFrom(name).selectAll().execute());
    return Bun.hash(JSON.stringify(await Promise.all(all)));
  }
  return { ...server, routes, stored };
}

/** Resolves once the room has stored that these players are here. */
const settle = (connections) =>
  Promise.all(connections.map((connection) => connection.ask("decline", { table: "none" })));

function hangUp({ socket, closed }) {
  socket.close();
  return closed;
}

async function openParty(server) {
  const ticket = await post(server, "host", { name: "Ann" }, "number8");
  const host = await openSocket(server, ticket);
  return { ticket, host, link: { room: ticket.room, invite: host.sees.invite } };
}

/** A BattleWords attempt that has found a letter, and so may guess. */
async function findLetter(server, { ask }, contest) {
  const connection = await openSocket(server, (await ask("attempt", { contest })).ticket);
  for (let n = 0; !connection.sees.table.view.mayGuess; n++) {
    await connection.play({ type: "reveal", cell: { row: Math.floor(n / 12), col: n % 12 } });
  }
  return connection;
}

/** A valid body for every route that takes one. */
async function sampleBodies(server) {
  const name = "Zed";
  const ticket = await post(server, "host", { name: "Ann" });
  const waiting = await openSocket(server, ticket);
  const duel = { room: ticket.room, invite: waiting.sees.invite };
  const party = await openParty(server);
  const solver = device(server);
  const { player, standings } = solver;
  const contest = { kind: "challenge", id: (await device(server).share()).id };
  for (const each of [solver, device(server)]) {
    await (await each.sit(contest)).solve();
  }
  const { ticket: solved } = await solver.ask("attempt", { contest });
  await standings(DAILY);
  const { next: after } = await standings(contest, { size: 1 });
  expect(after).toBeDefined();
  await settle([waiting, party.host]);
  const phases = [[{ kind: "set", size: 3 }]];
  const own = { ...RULES, list: "own", title: "Week 3", difficulty: "easy", crossword: false };
  const notes = { KELP: { written: "kelp", meaning: "A seaweed" } };
  const target = { score: 30, millis: 1000 };
  return [
    ["number-warmer/host", { name, tricky: true, started: true }],
    ["number-warmer/opponents", {}],
    ["number-warmer/ai", { name, opponent: "sparky", level: "easy", tricky: false }],
    ["number-warmer/invitation", duel],
    ["number-warmer/accept", { name, ...duel }],
    ["number-warmer/check-id", { gameId: waiting.sees.code }],
    ["number-warmer/join", { name, gameId: waiting.sees.code }],
    ["number8/host", { name, avatar: "lisa", keepScore: true, twists: true, phases }],
    ["number8/invitation", party.link],
    ["number8/join", { name, avatar: "lisa", ...party.link }],
    ["number8/journal", { room: party.ticket.room, token: party.ticket.token }],
    ["battlewords/make-challenge", { player, words: WORDS, variant: RULES, target }],
    ["battlewords/make-challenge", { player, words: WORDS, variant: own, notes }],
    ["battlewords/challenge", { player, id: contest.id }],
    ["battlewords/attempt", { player, contest, name, again: true }],
    ["battlewords/attempt", { player, contest: DAILY, name }],
    ["battlewords/journal", { room: solved.room, token: solved.token }],
    ["battlewords/leaderboard", { player, league: contest, after, size: 5 }],
    ["battlewords/leaderboard", { league: DAILY }],
    ["battlewords/leaderboard", { league: { kind: "week", date: DATE }, after }],
    ["battlewords/export", { player, id: contest.id, language: "fr", decimalMark: "," }],
    ["battlewords/rename", { player, contest, name }],
    ["battlewords/remove", { player, contest, row: "1" }],
    ["battlewords/remove", { player, contest: DAILY }],
    ["battlewords/history", { player, others: [player] }],
    ["battlewords/remove-all", { player }],
    ...sampleLessons("a class", "a lesson"),
  ];
}

function sampleLessons(group, lesson) {
  const schedule = { kind: "homework", until: Date.parse(`${DATE}T18:00Z`) };
  const csvFormat = { language: "fr", decimalMark: "," };
  return Object.entries({
    make: { group, list: SEA_WORDS, schedule, standings: "hidden", key: "first" },
    "make-from-missed": { lesson, title: "Again", key: "second" },
    board: { lesson, after: "a room" },
    desk: { group },
    control: { lesson, control: { type: "add-time", minutes: 2, from: 10 } },
    report: { lesson },
    "report-csv": { lesson, ...csvFormat },
    projector: { lesson },
    history: { group },
    "history-csv": { group, ...csvFormat },
    delete: { lesson },
  }).map(([name, body]) => [`battlewords/lessons/${name}`, body]);
}

test("no body makes a route fail, and a refused one changes nothing", async () => {
  const server = await serveWatched();
  const samples = await sampleBodies(server);
  const posts = [...server.routes].filter((route) => route.startsWith("POST"));
  expect(new Set(samples.map(([route]) => `POST ${route}`))).toEqual(new Set(posts));

  let before = await server.stored();
  const statuses = new Set();
  for (const [seed, [route, sample]] of samples.entries()) {
    const isHarmless = fc.asyncProperty(hostility, async (spoil) => {
      const body = spoil(sample);
      const response = await fetch(`${server.url}/api/${route}`, { method: "POST", body });
      const { refusal } = await response.json();
      const after = await server.stored();
      expect(response.status, `${route} ${body} ${server.errors}`).toBeLessThan(500);
      if (refusal) expect(after, `${route} ${body}`).toBe(before);
      before = after;
      statuses.add(response.status);
    });
    await fc.assert(isHarmless, { seed, numRuns: RUNS, endOnFailure: true });
  }
  for (const [route, sample] of samples) {
    const [game, name] = route.split("/");
    expect((await post(server, name, sample, game)).status, `${route}'s sample`).not.toBe(400);
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 403, 404, 409]));
  expect([server.errors, {}.polluted]).toEqual([[], undefined]);
});

/**
 * A family's owner with one of everything, and a valid body for each route that needs their cookie.
 * A request that takes something away comes after those that need it.
 */
async function serveFamily() {
  const push = standInPushService();
  const server = await serveWatched({ pushStandIn: push.config });
  const { group, code, invite, members, outsider, knock } = await makeFamily(server);
  const [owner, other] = members;
  const { room, seat } = await deal("number-warmer", members);
  const { token } = await owner.post("player/ticket", { room, seat });
  const { request } = await knock(outsider(), "Cat");
  const { subscription, serverKey } = await push.subscribe(owner);
  const { key } = await owner.post("player/export");
  const link = { code: (await other.post("link/offer")).code };
  await owner.post("copy/turn-on");
  const { id, revision } = (await owner.post("copy/read")).copy;
  const profile = { name: "Zed", picture: "owl" };
  const lineUp = { game: "number8", members: [owner.id, other.id], pace: "live" };
  const samples = Object.entries({
    "player/overview": {},
    "player/rename": { name: "Zed" },
    "player/claim": { tickets: [{ room, seat, token }] },
    "player/seats": { room },
    "player/ticket": { room, seat },
    "player/dismiss": { room, seat, stage: "playing", table: "one" },
    "player/devices": {},
    "player/export": {},
    "copy/turn-on": {},
    "copy/read": { known: { id, revision } },
    "copy/write": { over: { id, revision }, content: "AAAA", absorbs: { id, revision } },
    "copy/turn-off": {},
    "copy/decline": {},
    "push/status": {},
    "push/subscribe": { ...subscription, serverKey, language: "fr" },
    "push/unsubscribe": {},
    "link/offer": {},
    "link/offered": {},
    ...Object.fromEntries(
      ["look", "ask", "confirm", "agree", "cancel"].map((step) => [`link/${step}`, link]),
    ),
    "link/preview-key": { key },
    "link/use-key": { key },
    "group/make": { title: "Us", ...profile, timeZone: "Europe/Paris" },
    "group/join": { group, invite, ...profile },
    "group/ask": { code, ...profile },
    "group/request": { request },
    "group/withdraw": { request },
    "group/view": { group, date: DATE },
    "group/answer": { group, request, letIn: true },
    "group/start": { group, ...lineUp },
    "group/profile": { group, ...profile },
    "group/rename": { group, title: "Us" },
    "group/export": { group },
    "group/change-code": { group },
    "group/remove": { group, member: other.id },
    "group/hand-over": { group, member: other.id },
    "group/delete": { group },
    "group/leave": { group },
    ...(await sampleClass(server)),
    ...(await sampleOwnLesson(owner)),
    "player/unlink": { device: "another" },
    "player/erase": {},
  });
  const cookieless = Object.entries({
    "group/invitation": { group, invite },
    "group/code": { code },
    "code/find": { code },
    "code/invitation": { game: "number8", code },
    "code/join": { game: "number8", code, name: "Zed", avatar: "lisa" },
    "watch/give": { room, token },
    "watch/open": { code },
    "watch/answer": { room, token, watcher: "one", isOurs: true },
    "watch/end": { room, token, code },
  });
  return { server, owner, samples, cookieless };
}

/** The sender both teaches the class and is signed in as its pupil, so that every route answers. */
async function sampleOwnLesson(teacher) {
  const { group } = await teacher.post("class/make", { game: "battlewords", title: "Year 3" });
  const { invite } = (await teacher.post("class/view", { group })).joining;
  await teacher.post("class/enter", { group, invite });
  await teacher.post("class/enrol", { group, name: "Ann", pictures: ["fox", "owl"] });
  const lesson = await giveLesson({ group, teacher });
  await lesson.control("start");
  return Object.fromEntries(sampleLessons(group, lesson.id));
}

/** A valid body for each route of a class that another teacher has made, and offers. */
async function sampleClass(server) {
  const made = await makeClass(server, ["Ana"]);
  const { group, invite } = made;
  const [{ id: pupil, pictures }] = made.pupils;
  const { token } = await made.teacher.ask("offer");
  const bodies = {
    make: { game: "battlewords", title: "Year 5", timeZone: "Europe/Paris" },
    offered: { token },
    "take-over": { token },
    enter: { invite },
    enrol: { name: "Zed", pictures },
    "sign-in": { pupil, pictures },
    gate: {},
    stay: {},
    "sign-out": {},
    forget: {},
    view: {},
    joining: { isOpen: true },
    "add-pupils": { names: ["Ben", "Cat"] },
    "rename-pupil": { pupil, name: "Anna" },
    unlock: { pupil },
    "reset-pictures": { pupil },
    claim: { pupil, pictures },
    rename: { title: "Year 6" },
    "change-code": {},
    offer: {},
    "withdraw-offer": {},
    export: {},
    "delete-pupil": { pupil },
    delete: {},
  };
  const routes = Object.entries(bodies);
  return Object.fromEntries(routes.map(([name, body]) => [`class/${name}`, { group, ...body }]));
}

test("no body makes a player's route fail, and a refused one changes nothing", async () => {
  const { server, owner, samples, cookieless } = await serveFamily();
  let before = await server.stored();
  for (const [seed, [route, sample]] of [...cookieless, ...samples].entries()) {
    const isHarmless = fc.asyncProperty(hostility, async (spoil) => {
      const body = spoil(sample);
      const { status, refusal } = await owner.post(route, body);
      const after = await server.stored();
      expect(status, `${route} ${body} ${server.errors}`).toBeLessThan(500);
      expect(refusal?.code, route).not.toBe("no-such-route");
      if (refusal) expect(after, `${route} ${body}`).toBe(before);
      before = after;
    });
    await fc.assert(isHarmless, { seed, numRuns: RUNS, endOnFailure: true });
    expect((await owner.post(route, sample)).status, `${route}'s sample`).not.toBe(400);
    before = await server.stored();
  }
  expect(server.errors).toEqual([]);
});

test("another site's page is refused by every route that needs the cookie", async () => {
  const { server, owner, samples } = await serveFamily();
  const before = await server.stored();
  for (const [route, sample] of samples) {
    const { refusal } = await owner.post(route, sample, { Origin: "https://elsewhere.example" });
    expect.soft(refusal?.code, route).toBe("wrong-origin");
  }
  expect(await server.stored()).toBe(before);
});

test("no address makes a page or a download fail, or changes anything", async () => {
  const server = await serveWatched();
  const gets = [...server.routes].filter((route) => route.startsWith("GET"));
  const paths = [
    ...gets.map((route) => route.replace("GET ", "/api/")),
    ...["/:a", "/assets/:a", "/api/:a", "/?game_id=:a", "/battlewords/daily/:a", "/ws?:a"],
  ];
  const before = await server.stored();
  const methods = fc.constantFrom("GET", "GET", "HEAD", "POST", "DELETE", "OPTIONS");
  const isHarmless = fc.asyncProperty(
    fc.constantFrom(...paths),
    hostileSegment,
    methods,
    async (path, segment, method) => {
      const response = await fetch(server.url + path.replace(/:\w+/, segment), { method });
      await response.text();
      expect(response.status, `${server.errors}`).toBeLessThan(500);
    },
  );
  await fc.assert(isHarmless, { seed: 1, numRuns: RUNS * paths.length });
  expect([await server.stored(), server.errors]).toEqual([before, []]);
});

const card = "r1a";
/** For each kind of seat: how to get one, and the moves to send from it. */
const SEATS = {
  "Number Warmer": {
    sit: seatTwoPlayers,
    moves: [{ guess: 50 }],
    requests: [{ type: "switch", name: "number-line", on: true }, { type: "send-away" }],
  },
  "a Number 8 lobby": {
    sit: async (server) => [(await openParty(server)).host],
    moves: [],
    requests: [
      { type: "seat-bot", seat: 1, name: "Bot", bot: "hard:lisa", avatar: "lisa" },
      { type: "clear-seat", seat: 1, name: "Bot" },
      { type: "react", code: "doh" },
      { type: "look", seat: 0 },
      ...["start", "leave", "back", "ping"].map((type) => ({ type })),
    ],
  },
  "Number 8": {
    async sit(server) {
      const { host, link } = await openParty(server);
      const guest = await openSocket(
        server,
        await post(server, "join", { name: "B", ...link }, "number8"),
      );
      await host.ask("start");
      await settle([guest]);
      const connections = host.sees.table.waitingFor.includes(0) ? [host, guest] : [guest, host];
      await connections[0].play({ type: "draw", from: "deck" });
      return connections;
    },
    moves: [
      { type: "draw", from: "deck" },
      { type: "lay", groups: [[card, card], [card]] },
      { type: "hit", card, owner: 0, group: 0, end: "low" },
      { type: "discard", card, target: 1 },
    ],
    requests: [
      { type: "stand-in", seat: 9 },
      { type: "visibility", hidden: true },
      { type: "read-recap", sequence: 1 },
      ...["again", "decline"].map((type) => ({ type })),
    ],
  },
  BattleWords: {
    sit: async (server) => [await findLetter(server, device(server), DAILY)],
    moves: [
      { type: "reveal", cell: { row: 1, col: 1 } },
      { type: "guess", text: "KELP" },
    ],
    requests: [],
  },
};

/** Sends a text, and returns every message that its sender receives as a result. */
async function responsesTo({ socket, heard }, text) {
  const from = heard.length;
  const { promise, resolve } = Promise.withResolvers();
  const check = () => heard.at(-1).id === "the end" && resolve();
  socket.addEventListener("message", check);
  socket.send(text);
  socket.send('{"id":"the end"}');
  await promise;
  socket.removeEventListener("message", check);
  return heard.slice(from, -1);
}

test.each(Object.keys(SEATS))(
  "%s answers every message, and a refused one changes nothing",
  async (game) => {
    const { sit, moves, requests } = SEATS[game];
    const server = await serveWatched();
    const samples = [...requests, ...moves.map((move) => ({ type: "move", move }))];
    let connections = [];
    let before;
    const isHarmless = fc.asyncProperty(
      fc.constantFrom(...samples),
      hostility,
      async (sample, spoil) => {
        if (connections.length === 0) {
          connections = await sit(server);
          await settle(connections);
          before = await server.stored();
        }
        const [connection] = connections;
        const { seat, table: { id: table = "none", sequence = 0, view } = {} } = connection.sees;
        const message = { id: "one", table, ...(sample.move && { sequence, seat }), ...sample };
        const text = spoil(message).replaceAll(card, view?.hand?.[0].id ?? card);
        const answer = (await responsesTo(connection, text)).at(-1);
        expect(answer.type, text).toMatch(/^(accepted|refused|pong)$/);
        expect(server.errors, text).toEqual([]);
        // The next run needs a fresh table. This one is left, so that no bot goes on playing at it.
        if (answer.type === "accepted") await Promise.all(connections.splice(0).map(hangUp));
        else expect(await server.stored(), text).toBe(before);
      },
    );
    await fc.assert(isHarmless, { seed: 1, numRuns: RUNS * samples.length, endOnFailure: true });
  },
);

test("no spoiled hello takes a seat", async () => {
  const server = await serveWatched();
  const { room, token } = await post(server, "host", { name: "Ann" });
  const before = await server.stored();
  const isHarmless = fc.asyncProperty(hostility, async (spoil) => {
    const text = spoil({ type: "hello", room, token });
    fc.pre(!text.includes(`"type":"hello","room":"${room}","token":"${token}"`));
    const connection = await openSocket(server);
    const [answer] = await responsesTo(connection, text);
    connection.socket.close();
    expect(answer.type, text).toMatch(/^(no-seat|refused)$/);
  });
  await fc.assert(isHarmless, { seed: 1, numRuns: RUNS * 2 });
  expect([await server.stored(), server.errors]).toEqual([before, []]);
});
