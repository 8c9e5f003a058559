import { expect } from "vitest";
import { accept } from "#engine/result.ts";
import { Room } from "#engine/room/room.ts";
import { giveWatchLink, tokenForCode } from "#engine/room/watching.ts";
import { PatchWriter } from "#server/sockets/patch-writer.ts";
import { testEnvironment } from "./test-environment.ts";
import { openSocket } from "./wire.ts";

/** Opens a socket as a watcher's page does, and waits for the answer. */
export async function watchAt(server, { room, token }, secret = crypto.randomUUID()) {
  const watcher = await openSocket(server);
  watcher.socket.send(JSON.stringify({ type: "watch", room, token, secret }));
  // Messages are answered in order, so whatever comes before this one's refusal is the answer.
  await Promise.race([watcher.ask("look").catch(() => {}), watcher.closed]);
  return watcher;
}

/**
 * Takes a room with the game's real policy through a whole game, in which `moves` lead through
 * `states`. Gives what a watcher by link is sent from the deal on, and one by code from the lobby on,
 * both as snapshots and as patches.
 */
async function bytesWatched(kit, { options, moves, states, names, passes }) {
  const upcoming = states.values();
  const next = () => upcoming.next().value;
  const game = { ...kit.game, setup: next, play: () => accept(next()) };
  const environment = testEnvironment();
  const places = names.map((name) => ({ kind: "person", name }));
  const plan = { options, places, awaitsStart: true, ...passes };
  const created = await Room.create({ ...kit, game }, environment, plan);
  const room = new Room({ ...kit, game }, environment, created.value);
  const link = { token: `watch ${passes.invite}`, code: passes.tableCode };
  await room.amend((record) => accept(giveWatchLink(record, link)));

  const [byLink, byCode] = [[], []];
  function watch(sent, id, token) {
    const patches = new PatchWriter();
    const keep = (message) => sent.push(JSON.stringify([message, patches.write(message)]));
    room.connect([], keep, { pass: { id, token } });
  }
  watch(byLink, "by link", link.token);
  watch(byCode, "by code", tokenForCode(link.token));
  const players = places.map((_, seat) => room.connect([seat], () => {}));
  await room.settled();
  byLink.length = 0;
  await players[0].request({ type: "start", id: "start" });
  for (const { seat, move } of moves) {
    const { id: table, sequence } = room.record.table;
    await players[seat].request({ type: "move", id: `m${sequence}`, table, sequence, move });
  }
  expect(environment.errors).toEqual([]);
  expect(JSON.parse(byLink.at(-1))[0].snapshot.table.outcome).toBeDefined();
  expect(byLink).toHaveLength(moves.length + 1);
  return { byLink, byCode };
}

/**
 * Checks that watchers cannot tell a finished game's `journal` from one whose secrets are swapped by
 * `withOtherSecrets` after every move but the last, which reveals them. The ways to a seat differ
 * too, and for a watcher by code so do the players' names.
 */
export async function expectWatchersLearnNoSecret(
  kit,
  { journal, options, seats, withOtherSecrets },
) {
  const [{ state: first }, ...moves] = journal;
  const states = [first];
  for (const { seat, move } of moves) states.push(kit.game.play(states.at(-1), seat, move).value);
  const twins = [...states.slice(0, -1).map((state) => withOtherSecrets(state)), states.at(-1)];
  expect(twins[0]).not.toEqual(first);

  const namesLike = (name) => Array.from({ length: seats }, (_, seat) => `${name} ${seat}`);
  const watched = (world, code, name) =>
    bytesWatched(kit, {
      options,
      moves,
      states: world,
      names: namesLike(name),
      passes: { code, invite: `invite ${code}`, tableCode: `table ${code}` },
    });
  const real = await watched(states, 1, "Ann");
  expect((await watched(twins, 2, "Ann")).byLink).toEqual(real.byLink);
  expect((await watched(twins, 3, "Zoe")).byCode).toEqual(real.byCode);
}
