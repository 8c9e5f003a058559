import { expect, test, vi } from "vitest";
import { replay } from "#engine/journal.ts";
import { freshSeed, hashText, Random } from "#engine/random.ts";
import { openSocket, post, serveHere } from "#tests/support/wire.ts";
import { advise } from "../bots/advice.ts";
import { number8 } from "../rules/game.ts";

const ONE_PAIR = [[{ kind: "set", size: 2 }]];
const call = (server, route, body) => post(server, route, body, "number8");

async function openTable(server, terms = {}) {
  const ticket = await call(server, "host", { name: "Ann", avatar: "lisa", ...terms });
  const ann = await openSocket(server, ticket);
  return { ticket, ann, link: { room: ticket.room, invite: ann.sees.invite } };
}

/** Plays for these connections until the game ends. */
async function playOut(connections) {
  const due = ({ sees }) => sees.table.waitingFor.includes(sees.seat);
  const over = () => connections.every(({ sees }) => sees.table.outcome);
  while (!over()) {
    const connection = await vi.waitUntil(() => connections.find(due) ?? over(), {
      timeout: 30_000,
      interval: 2,
    });
    if (connection === true) return;
    const { view } = connection.sees.table;
    const playing = view.stage.kind === "playing";
    await connection.play(
      playing ? advise(view, new Random({ seed: freshSeed() })).move : { type: "ready" },
    );
  }
}

test("a rude name opens no table and takes no seat", async () => {
  const server = await serveHere();
  const { ann, link } = await openTable(server);
  const refused = { status: 409, refusal: { code: "rude-name" } };
  expect(await call(server, "host", { name: "sh1t" })).toEqual(refused);
  expect(await call(server, "join", { name: "sh1t", ...link })).toEqual(refused);
  expect((await call(server, "join", { name: "Ben", ...link })).seat).toBe(1);
  const seatBot = (name) => ann.ask("seat-bot", { seat: 2, name, bot: "easy:lisa" });
  expect((await seatBot("sh1t")).refusal).toEqual({ code: "rude-name" });
  expect((await seatBot("Lisa")).type).toBe("accepted");
});

test("an invitation shows who is there and the house rules, to those who hold it", async () => {
  const server = await serveHere();
  const { link } = await openTable(server, { phases: ONE_PAIR, keepScore: true });
  const invitation = await call(server, "invitation", link);
  expect(invitation.terms).toEqual({ phases: ONE_PAIR, keepScore: true });
  expect(invitation.places[0]).toMatchObject({ kind: "person", name: "Ann", avatar: "lisa" });
  expect(JSON.stringify(invitation)).not.toContain("key");
  for (const wrong of [
    { ...link, invite: "guess" },
    { ...link, room: "nowhere" },
  ]) {
    const refused = { status: 404, refusal: { code: "no-such-table" } };
    expect(await call(server, "invitation", wrong)).toEqual(refused);
    expect(await call(server, "join", { name: "Ben", ...wrong })).toEqual(refused);
  }
});

test("of six guests at once, five are seated and one is told that the table is full", async () => {
  const server = await serveHere();
  const { link } = await openTable(server);
  const answers = await Promise.all(
    [..."BCDEFG"].map((name) => call(server, "join", { name, ...link })),
  );
  const results = answers.map(({ seat, refusal }) => seat ?? refusal.code);
  expect(results.sort()).toEqual([1, 2, 3, 4, 5, "table-full"]);
});

test("an impossible phase list is refused, and nobody can choose the deal or allow undo", async () => {
  const server = await serveHere();
  const phases = [[{ kind: "run", size: 13 }]];
  expect(await call(server, "host", { name: "Ann", phases })).toMatchObject({
    status: 400,
    refusal: { code: "malformed", data: { field: "phases.0" } },
  });

  const seed = "00".repeat(32);
  const { ann, link } = await openTable(server, { seed, undo: true });
  await call(server, "join", { name: "Ben", ...link });
  await ann.ask("start");
  expect(ann.sees.table.seedHash).not.toBe(hashText(seed));
  const [first] = ann.sees.table.waitingFor;
  const refusal = first === 0 ? "undo-is-off" : "not-your-turn";
  expect((await ann.play({ type: "undo" })).refusal.code).toBe(refusal);
});

test("no card reaches a seat before it may be known, and the journal only after the end", async () => {
  const server = await serveHere();
  const phases = [[{ kind: "run", size: 7 }]];
  const { ticket, ann, link } = await openTable(server, { phases });
  const ben = await openSocket(server, await call(server, "join", { name: "Ben", ...link }));
  await ann.ask("start");
  await vi.waitUntil(() => ben.sees.table);
  expect(await call(server, "journal", ticket)).toMatchObject({ refusal: { code: "not-over" } });
  await playOut([ann, ben]);

  expect(await call(server, "journal", { ...ticket, token: "guess" })).toMatchObject({
    status: 403,
  });
  const { lines } = await call(server, "journal", ticket);
  const { seed } = ann.sees.table.view;
  expect(hashText(seed)).toBe(ann.sees.table.seedHash);
  const tables = ben.heard.flatMap(({ snapshot }) => snapshot?.table ?? []);
  expect(tables.length).toBeGreaterThan(2);
  for (const table of tables.filter(({ outcome }) => !outcome)) {
    const { round } = replay(number8, lines.slice(0, table.sequence + 1)).value;
    const shown = JSON.stringify(round.events.filter((e) => e.type !== "drew" || e.seat === 1));
    const hidden = [...round.deck, ...round.hands[0]].map(({ id }) => `"${id}"`);
    const sent = JSON.stringify(table);
    expect([seed, ...hidden].filter((id) => sent.includes(id) && !shown.includes(id))).toEqual([]);
  }
  expect(server.errors).toEqual([]);
});

test("a bot thinks in the worker, and its table goes on after a restart", async () => {
  const first = await serveHere();
  const { ticket, ann } = await openTable(first);
  await ann.ask("seat-bot", { seat: 3, name: "Lisa", avatar: "lisa", bot: "hard:lisa" });
  await ann.ask("start");
  await ann.ask("stand-in", { seat: 0 });
  await vi.waitUntil(() => ann.sees.table.sequence > 0, 30_000);
  await first.stop();

  const second = await serveHere({ data: first.data });
  const back = await openSocket(second, ticket);
  const { id, sequence } = back.sees.table;
  expect(id).toBe(ann.sees.table.id);
  await back.ask("stand-in", { seat: 0 });
  await vi.waitUntil(() => back.sees.table.sequence > sequence, 30_000);
  expect([...first.errors, ...second.errors]).toEqual([]);
});
