// Brings whatever an earlier release stored up to date as it is read: on the server, in the browser
// and on import. Storage itself changes only when the value is next written.

import type { JournalLine } from "./journal.ts";
import { accept, type Refusal, type Result, refuse } from "./result.ts";
import { ROOM_FORMAT, type RoomRecord } from "./room/record.ts";
import type { Table } from "./table.ts";

/** Turns one version's JSON into the next version's. Each step states the type that it takes. */
export type Step = (older: never) => unknown;

/** The shape of one kind of stored value. */
export interface Format<Upgrade = Step> {
  /** Stored with every value. Raise it when the shape changes, and add an upgrade. */
  readonly version: number;
  /** By the version that each starts from. Never edit one that has been released. */
  readonly upgrades?: Readonly<Record<number, Upgrade>>;
}

/** How one version of a game becomes the next. Leave out the parts that did not change. */
export interface GameUpgrade {
  /** For a table's state, and for the opening state in its journal. */
  readonly state?: Step;
  /** For each move in a journal. */
  readonly move?: Step;
  readonly options?: Step;
}

export interface GameFormat extends Format<GameUpgrade> {
  readonly id: string;
}

/** A stored value, or why this release cannot use it. It is `too-old` if a step is missing. */
export type Read<Value> = Result<Value, Refusal<"newer" | "too-old" | "damaged">>;

/** The version of what was stored without one. */
const FIRST_VERSION = 1;

/** Takes a value that was stored at version `from` through each step that its format has had since. */
export function upgrade(value: unknown, from: number, format: Format): Read<unknown> {
  if (from > format.version) return refuse("newer");
  let upgraded = value;
  for (let version = from; version < format.version; version++) {
    const step = format.upgrades?.[version];
    if (!step) return refuse("too-old");
    try {
      upgraded = step(upgraded as never);
    } catch {
      // The value did not have the shape that its version promised.
      return refuse("damaged");
    }
  }
  return accept(upgraded);
}

/** Upgrades the room's own fields, which takes no knowledge of its game. */
export function upgradeRoom(stored: { readonly format: number }): Read<RoomRecord> {
  const room = upgrade(stored, stored.format, ROOM_FORMAT);
  return room.ok ? accept({ ...(room.value as RoomRecord), format: ROOM_FORMAT.version }) : room;
}

/** Upgrades what a room holds of its game: the options, and its tables' states. */
export function upgradeGame(room: RoomRecord, game: GameFormat): Read<RoomRecord> {
  const { version } = game;
  const from = room.table?.version ?? room.version ?? FIRST_VERSION;
  if (from === version) return accept(room);
  const options = upgrade(room.options, from, formatOf(game, "options"));
  if (!options.ok) return options;
  const upgraded = { ...room, version, options: options.value };
  if (!room.table) return accept(upgraded);
  const table = upgradeTable(room.table, game);
  if (!table.ok) return table;
  if (!room.previous) return accept({ ...upgraded, table: table.value });
  const previous = upgradeTable(room.previous.table, game);
  if (!previous.ok) return previous;
  return accept({
    ...upgraded,
    table: table.value,
    previous: { ...room.previous, table: previous.value },
  });
}

function upgradeTable(table: Table, game: GameFormat): Read<Table> {
  const state = upgrade(table.state, table.version, formatOf(game, "state"));
  return state.ok ? accept({ ...table, version: game.version, state: state.value }) : state;
}

/** A game that was played on after an upgrade has lines of several versions. */
export function upgradeJournal(
  lines: readonly JournalLine[],
  game: GameFormat,
): Read<JournalLine[]> {
  const upgraded: JournalLine[] = [];
  for (const line of lines) {
    const from = line.version ?? FIRST_VERSION;
    const [part, value] =
      line.kind === "opening" ? (["state", line.state] as const) : (["move", line.move] as const);
    const read = upgrade(value, from, formatOf(game, part));
    if (!read.ok) return read;
    upgraded.push({ ...line, version: game.version, [part]: read.value });
  }
  return accept(upgraded);
}

function formatOf({ version, upgrades = {} }: GameFormat, part: keyof GameUpgrade): Format {
  const unchanged: Step = (value) => value;
  const steps = Object.entries(upgrades).map(([from, parts]) => [from, parts[part] ?? unchanged]);
  return { version, upgrades: Object.fromEntries(steps) };
}
