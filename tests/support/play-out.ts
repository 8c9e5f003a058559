import { expect } from "vitest";
import { hashText, Random } from "#engine/random.ts";
import { Room } from "#engine/room/room.ts";
import { openTable, playAtTable } from "#engine/table.ts";
import { PatchWriter } from "#server/sockets/patch-writer.ts";
import { PLAIN_POLICY } from "./race.ts";
import { testEnvironment } from "./test-environment.ts";

const NEVER = new AbortController().signal;

/**
 * Has `bot` play every seat of one game at a real table. `seed` is any label.
 * Throws if a move is refused or the game outlasts `limit` moves.
 */
export async function playOut(game, { options, seats, seed, bot, limit, afterMove = () => {} }) {
  const random = new Random({ seed: hashText(`bots ${seed}`) });
  const opened = openTable(game, { id: "table", options, seats, seed: hashText(`${seed}`) });
  const journal = [opened.line];
  let { table } = opened;
  while (!game.outcome(table.state)) {
    const { sequence } = table;
    if (sequence >= limit) throw new Error(`Game ${seed} did not end in ${limit} moves`);
    const [seat] = game.waitingFor(table.state);
    const { move } = await bot(game.view(table.state, seat), random, NEVER);
    const submitted = { id: `move-${sequence}`, table: table.id, sequence, seat, move };
    const played = playAtTable(game, table, submitted, sequence * 1000);
    if (!played.ok) {
      throw new Error(`Game ${seed}: ${JSON.stringify(move)} got ${played.refusal.code}`);
    }
    table = played.value.table;
    journal.push(played.value.line);
    afterMove(table.state);
  }
  return { state: table.state, journal };
}

/**
 * Every byte that a real room sends `seat`, or with no seat a watcher, from connecting at `state`
 * through `moves` (`{ seat, move }`, refused ones too), both as snapshots and as patches.
 * The seed's hash is the same whatever the state.
 */
export async function bytesSentTo(game, { state, options, seats, seat, moves = [], passes = {} }) {
  const kit = { game: { ...game, setup: () => state }, policy: PLAIN_POLICY };
  const environment = testEnvironment();
  const places = Array.from({ length: seats }, (_, i) => ({ kind: "person", name: `P${i}` }));
  const created = await Room.create(kit, environment, { options, places, ...passes });
  const room = new Room(kit, environment, created.value);
  const sent = [];
  const patches = new PatchWriter();
  const keep = (message) => sent.push(JSON.stringify([message, patches.write(message)]));
  const connections = places.map((_, each) =>
    room.connect([each], each === seat ? keep : () => {}),
  );
  if (seat === undefined) room.connect([], keep);
  for (const [index, { seat: mover, move }] of moves.entries()) {
    const { id: table, sequence } = room.record.table;
    await connections[mover].request({ type: "move", id: `m${index}`, table, sequence, move });
  }
  if (environment.errors.length > 0) throw environment.errors[0];
  return sent.join("\n");
}

/**
 * Checks that a watcher cannot tell two games apart, even though their codes and invites differ
 * too.
 */
export async function expectSameBytesForWatcher(game, shared, one, other) {
  const sent = (secrets, code) =>
    bytesSentTo(game, { ...shared, ...secrets, passes: { code, invite: `invite ${code}` } });
  const bytes = await sent(one, 1);
  expect(bytes).toContain('"view"');
  expect(await sent(other, 2)).toBe(bytes);
}

/** Makes any later mutation of `value` throw. */
export function deepFreeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}
