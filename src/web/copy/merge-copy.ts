// Merges a device's data with the copy. It is an import in both directions, except that a device
// remembers how each item stood on both sides last time. So it can tell an item that it deleted or
// edited from one that it never had, which a plain union cannot.

import { isSameJson } from "#engine/json.ts";
import { hashText } from "#engine/random.ts";
import type { RoomRecord } from "#engine/room/record.ts";
import type { PlayerData, SavedGame } from "../backup/player-data.ts";
import { collectionOf, type Registry } from "../backup/registry.ts";
import { MOST_REPLACED } from "../saved/copy-notes.ts";
import { SET_ASIDE } from "../saved/setting.ts";
import { isUnderWay } from "../saved/unfinished.ts";
import type { Copy } from "./copy-file.ts";

const MOST_DELETED = 1000;

/** An item's fingerprints on the device and in the copy. An absent item's is empty. */
type Fingerprints = readonly [here: string, there: string];

/** How every item stood after the last merge. Settings go by name, and games by `game/KEY`. */
export type Baseline = Readonly<Record<string, Fingerprints>>;

export interface DeviceState {
  readonly data: PlayerData;
  /** The names of the settings that are set aside, which have gone without being deleted. */
  readonly setAside?: readonly string[];
  /** Absent if the device has not met this copy before. */
  readonly baseline?: Baseline;
  readonly replaced?: readonly string[];
  /** The player has only just come to the page, so a game that is not under way can be swapped. */
  readonly isArriving?: boolean;
}

export interface Merged {
  /** What the device must write, and the settings that it must remove. */
  readonly writes: PlayerData;
  readonly removals: readonly string[];
  readonly copy: Copy;
  /** The baseline once the device has done that. */
  readonly baseline: Baseline;
  /** The rest of the baseline, once `copy` is stored. If empty, there is nothing to upload. */
  readonly unsent: Baseline;
}

/** What an item is, or is to be, on the device and in the copy. */
type Pair<Value> = readonly [here: Value | undefined, there: Value | undefined];

export function mergeCopy(device: DeviceState, copy: Copy, registry: Registry): Merged {
  const [ours, theirs] = [device.data, copy.data];
  const replaced = [...new Set([...copy.replaced, ...(device.replaced ?? [])])];
  const settings = new Map<string, Pair<unknown>>();
  for (const name of keysOf(ours.settings, theirs.settings)) {
    for (const entry of mergeSetting(name, device, copy, registry)) settings.set(...entry);
  }
  const games = new Map(
    keysOf(ours.games, theirs.games).map((key) => [
      key,
      mergeGame(key, device, { ...copy, replaced }, registry),
    ]),
  );

  const baseline: Record<string, Fingerprints> = {};
  const unsent: Record<string, Fingerprints> = {};
  function record(item: string, merged: Fingerprints, isSent: boolean): void {
    const settled = isSent ? merged : device.baseline?.[item];
    if (settled?.some(Boolean)) baseline[item] = settled;
    if (!isSent) unsent[item] = merged;
  }
  const deleted = new Map(copy.deleted);
  for (const [name, [here, there]] of settings) {
    const before = theirs.settings.get(name);
    record(name, [fingerprintOf(here), fingerprintOf(there)], isSameJson(there, before));
    if (there !== undefined) deleted.delete(name);
    else if (before !== undefined) deleted.set(name, fingerprintOf(before));
  }
  for (const [key, [here, there]] of games) {
    record(`game/${key}`, [progressOf(here), progressOf(there)], there === theirs.games.get(key));
  }

  const copied = side(games, 1);
  const kept = new Set([...copied.values()].map(({ room }) => room.id));
  return {
    writes: {
      ...theirs,
      name: ours.name === undefined ? theirs.name : undefined,
      settings: side(settings, 0, (name, value) => !isSameJson(value, ours.settings.get(name))),
      games: side(games, 0, (key, game) => game !== ours.games.get(key)),
    },
    removals: [...ours.settings.keys()].filter((name) => settings.get(name)?.[0] === undefined),
    copy: {
      data: {
        ...theirs,
        name: ours.name ?? theirs.name,
        settings: side(settings, 1),
        games: copied,
      },
      deleted: new Map([...deleted].slice(-MOST_DELETED)),
      replaced: replaced.filter((room) => !kept.has(room)).slice(-MOST_REPLACED),
      uploads: copy.uploads,
    },
    baseline,
    unsent,
  };
}

/** Whether anything on the device differs from how the last merge left it. */
export function hasChanged({ settings, games }: PlayerData, baseline: Baseline): boolean {
  const now = new Map([
    ...[...settings].map(([name, value]) => [name, fingerprintOf(value)] as const),
    ...[...games].map(([key, game]) => [`game/${key}`, progressOf(game)] as const),
  ]);
  return [...now.keys(), ...Object.keys(baseline)].some(
    (item) => (now.get(item) ?? "") !== (baseline[item]?.[0] ?? ""),
  );
}

/** Gives a second setting too, if that is how both of two edits are kept. */
function mergeSetting(
  name: string,
  { data, baseline, setAside = [] }: DeviceState,
  copy: Copy,
  registry: Registry,
): [string, Pair<unknown>][] {
  const [ours, theirs] = [data.settings.get(name), copy.data.settings.get(name)];
  const both = (value: unknown): [string, Pair<unknown>][] => [[name, [value, value]]];
  if (isSameJson(ours, theirs)) return [[name, [ours, theirs]]];
  const last = baseline?.[name];
  const isSameHere = fingerprintOf(ours) === last?.[0];
  const isSameThere = fingerprintOf(theirs) === last?.[1];

  // A deletion holds unless the other side has changed the item since.
  if (ours === undefined) {
    const isDamaged = setAside.some((aside) => aside.startsWith(`${SET_ASIDE}${name}:`));
    return both(isSameThere && !isDamaged ? undefined : theirs);
  }
  if (theirs === undefined) {
    const deleted = copy.deleted.get(name);
    const isStale = baseline ? isSameHere : deleted === fingerprintOf(ours);
    return both(deleted !== undefined && isStale ? undefined : ours);
  }

  const collection = collectionOf(name, registry);
  // A preference stays as each device has it. The copy has the latest, for a device with none.
  if (!collection) return last && !isSameHere ? both(ours) : [[name, [ours, theirs]]];
  const hadAgreed = last?.[0] === last?.[1];
  if (hadAgreed && isSameThere) return both(ours);
  if (hadAgreed && isSameHere) return both(theirs);

  if (collection.duplicate) {
    const [member, twin] = collection.duplicate(theirs, fingerprintOf(theirs));
    return [...both(ours), [`${collection.name}:${member}`, [twin, twin]]];
  }
  const { unite = (first: unknown) => first } = collection;
  return [[name, [unite(ours, theirs), unite(theirs, ours)]]];
}

function mergeGame(
  key: string,
  { data, baseline, isArriving }: DeviceState,
  { data: copied, replaced }: Copy,
  registry: Registry,
): Pair<SavedGame> {
  const [ours, theirs] = [data.games.get(key), copied.games.get(key)];
  // A game is only ever replaced, so one that is missing here was lost.
  if (!ours) return [theirs, theirs];
  const isDealtUnasked = isPlaceholder(ours.room, registry);
  if (!theirs) return [ours, isDealtUnasked ? undefined : ours];

  if (ours.room.id === theirs.room.id) {
    if (isFurther(ours.room, theirs.room)) return [ours, ours];
    if (!isFurther(theirs.room, ours.room)) return [ours, theirs];
    // An open table takes only a later revision.
    const revision = Math.max(theirs.room.revision, ours.room.revision + 1);
    return [{ ...theirs, room: { ...theirs.room, revision } }, theirs];
  }

  if (replaced.includes(theirs.room.id)) return [ours, ours];
  const last = baseline?.[`game/${key}`];
  const isPlayedHere = progressOf(ours) !== last?.[0] && isUnderWay(ours.room);
  if (replaced.includes(ours.room.id) && !(last && isPlayedHere)) return [theirs, theirs];
  // Each device goes on with its own game, and the copy has the one that was played last.
  if (isUnderWay(ours.room)) return [ours, isPlayedHere ? ours : theirs];
  const mayGiveWay = isDealtUnasked ? isArriving || !last : isArriving && ours.room.table?.outcome;
  return [mayGiveWay && isUnderWay(theirs.room) ? theirs : ours, theirs];
}

/** A solo page deals a board as it opens, which must not keep the player's own game out. */
function isPlaceholder(room: RoomRecord, { wasChosen }: Registry): boolean {
  return !isUnderWay(room) && !room.table?.outcome && !wasChosen(room);
}

/** Of two versions of one room. An ending beats any number of moves. */
function isFurther(one: RoomRecord, other: RoomRecord): boolean {
  const [table, rival] = [one.table, other.table];
  if (!table || !rival || table.id !== rival.id) return one.revision > other.revision;
  const ended = Number(table.outcome !== undefined) - Number(rival.outcome !== undefined);
  return (ended || table.sequence - rival.sequence) > 0;
}

function progressOf(game: SavedGame | undefined): string {
  return game ? fingerprintOf([game.room.table?.id, game.room.table?.sequence]) : "";
}

function fingerprintOf(value: unknown): string {
  return value === undefined ? "" : hashText(JSON.stringify(value)).slice(0, 12);
}

function keysOf(...maps: ReadonlyMap<string, unknown>[]): string[] {
  return [...new Set(maps.flatMap((map) => [...map.keys()]))];
}

/** The items that one side of the pairs has. */
function side<Value>(
  pairs: ReadonlyMap<string, Pair<Value>>,
  index: 0 | 1,
  isWanted: (key: string, value: Value) => boolean = () => true,
): Map<string, Value> {
  return new Map(
    [...pairs].flatMap(([key, { [index]: value }]) =>
      value !== undefined && isWanted(key, value) ? [[key, value] as const] : [],
    ),
  );
}
