import { expect, test } from "vitest";
import { replies, standInModels } from "#tests/support/number-warmer/model-stand-in.ts";
import { modelsOn, until } from "#tests/support/number-warmer/model-turns.ts";
import { LEASE_TERM, Lease } from "./lease.ts";
import { TURN_LIMIT } from "./player.ts";

const TURN = { table: "table", sequence: 1 };

async function twoServers(service) {
  const one = await modelsOn(service);
  return [one, await modelsOn(service, { data: one.data, clock: one.clock })];
}

test("only one of two servers calls the model, however slow it is, and both get its move", async () => {
  const answer = Promise.withResolvers();
  const service = standInModels(replies.later(answer.promise));
  const [one, other] = await twoServers(service);
  const turns = [one.turn("chatty", TURN), other.turn("chatty", TURN)];
  await until(() => service.calls.length > 0);
  await one.clock.pass(2 * LEASE_TERM);
  answer.resolve(replies.guess(33));
  await Promise.race(turns);
  await one.clock.pass(500);
  expect((await Promise.all(turns)).map(({ move }) => move.guess)).toEqual([33, 33]);
  expect(service.calls).toHaveLength(1);
});

test("a turn that was answered is not paid for again, and the next one is", async () => {
  const service = standInModels(replies.guess(33));
  const [one, other] = await twoServers(service);
  const decision = await one.turn("claude", TURN);
  expect(await other.turn("claude", TURN)).toEqual(decision);
  expect(service.calls).toHaveLength(1);
  expect((await other.turn("claude", { ...TURN, sequence: 3 })).move.guess).toBe(50);
});

test("a server that is behind the table makes no call", async () => {
  const service = standInModels();
  const [one, behind] = await twoServers(service);
  await one.turn("claude", { ...TURN, sequence: 3 });
  expect((await behind.turn("claude", TURN)).say.code).toBe("sparky-stood-in");
  expect(service.calls).toHaveLength(1);
});

test("the lease of a server that died is taken over when it runs out", async () => {
  const service = standInModels();
  const { database, clock, turn } = await modelsOn(service);
  const dead = new Lease(database, TURN, clock.now);
  await dead.claim();
  const resumed = turn("chatty", TURN);
  await clock.sitOut(250);
  await clock.pass(LEASE_TERM - 500);
  expect(service.calls).toEqual([]);
  await clock.pass(250);
  expect((await resumed).say.code).toBe("model");

  expect(await dead.renew()).toBe(false);
  await dead.release({ move: { guess: 1 } });
  expect(await turn("chatty", TURN)).toEqual(await resumed);
});

test("a server that has lost its lease aborts its call, and takes the new holder's move", async () => {
  const service = standInModels(replies.silence);
  const frozen = await modelsOn(service);
  const turn = frozen.turn("chatty", TURN);
  await until(() => service.calls[0]);
  const other = await modelsOn(service, { data: frozen.data });
  await other.clock.pass(LEASE_TERM);
  const decision = await other.turn("chatty", TURN);
  await frozen.clock.sitOut(LEASE_TERM / 4);
  await until(() => service.calls[0].aborted);
  await frozen.clock.sitOut(250);
  expect(await turn).toEqual(decision);
});

test("a holder that never decides does not stall the game", async () => {
  const service = standInModels();
  const { database, clock, turn } = await modelsOn(service);
  await new Lease(database, TURN, () => clock.now() + 60_000).claim();
  const waiting = turn("chatty", TURN);
  await clock.sitOut(250);
  await clock.pass(TURN_LIMIT);
  expect((await waiting).say).toMatchObject({ data: { because: "no-answer" } });
  expect(service.calls).toEqual([]);
});

test("a turn that was played with the clock ahead does not hold up the next", async () => {
  const { database, clock } = await modelsOn(standInModels());
  const early = new Lease(database, TURN, () => clock.now() + 3_600_000);
  await early.claim();
  await early.release({ move: { guess: 1 } });
  const next = new Lease(database, { ...TURN, sequence: 3 }, clock.now);
  expect(await next.claim()).toEqual({ kind: "ours" });
});
