import { hashText, Random } from "#engine/random.ts";
import { Room } from "#engine/room/room.ts";
import { openTable, playAtTable } from "#engine/table.ts";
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
    const attempt = { id: `move-${sequence}`, table: table.id, sequence, seat, move };
    const played = playAtTable(game, table, attempt, sequence * 1000);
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
 * Every byte that a real room sends `seat`, from connecting at `state` through `moves`
 * (`{ seat, move }`, refused ones too). The seed's hash is the same whatever the state.
 */
export async function bytesSentTo(game, { state, options, seats, seat, moves = [] }) {
  const kit = { game: { ...game, setup: () => state }, policy: PLAIN_POLICY };
  const host = testEnvironment();
  const places = Array.from({ length: seats }, (_, i) => ({ kind: "person", name: `P${i}` }));
  const created = await Room.create(kit, host, { options, places });
  const room = new Room(kit, host, created.value);
  const sent = [];
  const connections = places.map((_, each) =>
    room.connect([each], (message) => each === seat && sent.push(JSON.stringify(message))),
  );
  for (const [index, { seat: mover, move }] of moves.entries()) {
    const { id: table, sequence } = room.record.table;
    await connections[mover].request({ type: "move", id: `m${index}`, table, sequence, move });
  }
  if (host.errors.length > 0) throw host.errors[0];
  return sent.join("\n");
}

/** Makes any later mutation of `value` throw. */
export function deepFreeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}
