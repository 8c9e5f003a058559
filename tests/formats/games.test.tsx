// The samples in games/ are frozen. A game's new version gets a new one; these must still play.
import { act, renderHook } from "@testing-library/react";
import { describe, expect, test, vi } from "vitest";
import { replay } from "#engine/journal.ts";
import { hashText } from "#engine/random.ts";
import { ROOM_FORMAT } from "#engine/room/record.ts";
import { numberWarmer } from "#games/number-warmer/rules/game.ts";
import { PLAIN_POLICY } from "#tests/support/race.ts";
import { EXPORT_FORMAT, parseBackup } from "#web/backup/backup-file.ts";
import { importPlayerData } from "#web/backup/import.ts";
import { loadRegistry } from "#web/backup/registry.ts";
import { useLocalRoom } from "#web/room/useLocalRoom.ts";
import { transact } from "#web/saved/database.ts";
import { LocalRoomStore } from "#web/saved/local-room-store.ts";
import { SAVE_FORMAT } from "#web/saved/save.ts";
import { settingFormats } from "#web/saved/setting.ts";
import { storageProblems } from "#web/saved/storage-problems.ts";
import { BOXES } from "../../src/app/web/boxes.ts";
import { frozenGames, nextMove, nextVersionOf, versionsUpTo } from "./samples.ts";

const registry = await loadRegistry(BOXES);
const GAMES = [...registry.games, numberWarmer];
const EXPORTS = Object.values(
  import.meta.glob("./backup-*.json", { eager: true, import: "default" }),
);

test("every game on the shelf is checked here", () => {
  expect(GAMES.map(({ id }) => id)).toEqual(expect.arrayContaining(BOXES.map(({ id }) => id)));
});

test("every older version of every format has its step", () => {
  const formats = [
    ...GAMES.map((game) => [game.id, game]),
    ...Object.entries({ room: ROOM_FORMAT, save: SAVE_FORMAT, export: EXPORT_FORMAT }),
    ...settingFormats,
  ];
  const missing = formats.flatMap(([name, format]) =>
    versionsUpTo(format)
      .filter((version) => version < format.version && !format.upgrades?.[version])
      .map((version) => `${name}, from version ${version}`),
  );
  expect(missing).toEqual([]);
});

test.each([
  ...GAMES.map((game) => [
    game.id,
    game,
    frozenGames.filter(({ room }) => room.game === game.id).map(({ room }) => room.table?.version),
  ]),
  ["a room", ROOM_FORMAT, frozenGames.map(({ room }) => room.format)],
  ["an export", EXPORT_FORMAT, EXPORTS.map(({ version }) => version)],
  [
    "a save",
    SAVE_FORMAT,
    EXPORTS.flatMap(({ games }) => Object.values(games).map(({ save }) => save.format)),
  ],
])("every version of %s has a frozen sample", (_, format, frozen) => {
  expect(frozen).toEqual(expect.arrayContaining(versionsUpTo(format)));
});

test.each(EXPORTS)("an export of version $version passes every check", async (file) => {
  const parsed = await parseBackup(new Blob([JSON.stringify(file)]), registry);
  expect([...parsed.value.games.keys()]).toEqual(Object.keys(file.games));
});

/** Written out here, since `makeSave` will move on to later formats. */
function withChecksum(value) {
  const json = JSON.stringify(value);
  return { json, checksum: hashText(json) };
}

const ARRIVALS = {
  "saved in this browser": ({ room, journal }) =>
    transact(async (transaction) => {
      await transaction.objectStore("rooms").put({ format: 1, ...withChecksum(room) }, room.game);
      for (const line of journal) {
        await transaction.objectStore("journal").put(line, [room.game, line.sequence]);
      }
    }),
  async imported({ room, journal }, game) {
    const saved = { save: { format: 1, ...withChecksum(room) }, journal: withChecksum(journal) };
    const file = { ...EXPORTS[0], settings: {}, games: { [room.game]: saved } };
    const known = { ...registry, games: [game] };
    const parsed = await parseBackup(new Blob([JSON.stringify(file)]), known);
    await importPlayerData(parsed.value, known);
  },
};

describe.each(Object.keys(ARRIVALS))("after its version is raised, a game that was %s", (way) => {
  const playable = frozenGames.filter(({ room }) => room.table && room.game in nextMove);

  test.each(playable)("plays to its end, and its journal replays: $room.game", async (sample) => {
    const today = GAMES.find(({ id }) => id === sample.room.game);
    const game = nextVersionOf(today);
    await ARRIVALS[way](sample, game);
    const store = new LocalRoomStore(game);
    const moveFor = ({ state }, seat) => ({ inner: nextMove[game.id](today, state.inner, seat) });
    const bot = async (view) => ({ move: moveFor((await store.current()).table, view.seat) });
    const kit = { game, policy: PLAIN_POLICY, bot: () => bot };
    const { result } = renderHook(() => useLocalRoom(kit));
    const shown = () => result.current.state.snapshot;
    await vi.waitUntil(shown, 15_000);

    let { table } = await store.current();
    while (!table.outcome) {
      const { sequence } = table;
      const seat = game.waitingFor(table.state).find((each) => shown().held.includes(each));
      if (seat !== undefined) {
        await act(() => result.current.controls.look(seat));
        expect((await act(() => result.current.controls.play(moveFor(table, seat)))).ok).toBe(true);
      }
      await vi.waitUntil(() => shown().table.sequence > sequence, { timeout: 15_000, interval: 2 });
      ({ table } = await store.current());
    }

    expect(replay(game, await result.current.journal()).value).toEqual(table.state);
    expect(storageProblems.get()).toEqual([]);
  });
});
