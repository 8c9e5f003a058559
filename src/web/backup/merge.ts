import { isSameJson } from "#engine/json.ts";
import type { RoomRecord } from "#engine/room/record.ts";
import type { SetAsideGame } from "../saved/database.ts";
import { isUnderWay } from "../saved/unfinished.ts";
import type { PlayerData } from "./player-data.ts";
import { collectionOf, type Registry } from "./registry.ts";

const KINDS = [
  "results",
  "words",
  "lists",
  "games",
  "seats",
  "challenges",
  "keys",
  "settings",
  "name",
  "details",
  "setAside",
] as const;
type Kind = (typeof KINDS)[number];
type CountsByKind = Partial<Record<Kind, number>>;

/** How many there are of each kind of item, as a player would count them. Zeros are left out. */
export type ItemCounts = readonly { readonly kind: Kind; readonly count: number }[];

/** With `over`, the data that this will be merged into, it counts only what is added. */
export function countItems(data: PlayerData, registry: Registry, over?: PlayerData): ItemCounts {
  const counts: CountsByKind = {
    games: data.games.size,
    name: data.name ? 1 : 0,
    setAside: data.setAsideSettings.size + data.setAsideGames.length,
  };
  for (const [name, value] of data.settings) {
    const { of, count = () => 1 } = collectionOf(name, registry) ?? {};
    const added = count(value) - (over?.settings.has(name) ? count(over.settings.get(name)) : 0);
    // A word that has since been learnt, say, changes what is stored without adding to it.
    const kind = added > 0 ? (of ?? "settings") : "details";
    counts[kind] = (counts[kind] ?? 0) + Math.max(1, added);
  }
  return listCounts(counts);
}

function listCounts(counts: CountsByKind): ItemCounts {
  return KINDS.map((kind) => ({ kind, count: counts[kind] ?? 0 })).filter(({ count }) => count > 0);
}

/** What an import must write. It replaces nothing but a finished or unplayed game. */
export function additions(ours: PlayerData, theirs: PlayerData, registry: Registry): PlayerData {
  const known = new Set(ours.setAsideGames.map(contentOf));
  return {
    name: ours.name === undefined ? theirs.name : undefined,
    settings: new Map(settingsToAdd(ours, theirs, registry)),
    games: new Map(
      [...theirs.games].filter(([saveKey, { room }]) =>
        shouldReplace(ours.games.get(saveKey)?.room, room),
      ),
    ),
    setAsideSettings: new Map(
      [...theirs.setAsideSettings].filter(([name]) => !ours.setAsideSettings.has(name)),
    ),
    setAsideGames: theirs.setAsideGames.filter((game) => !known.has(contentOf(game))),
  };
}

/** What cannot be imported, because we have something else in its place. */
export function leftOut(ours: PlayerData, theirs: PlayerData, registry: Registry): ItemCounts {
  const counts: CountsByKind = {
    games: gamesLeftOut(ours, theirs),
    name: ours.name && theirs.name && ours.name !== theirs.name ? 1 : 0,
  };
  for (const [name, value] of theirs.settings) {
    if (!ours.settings.has(name)) continue;
    const own = ours.settings.get(name);
    const { of: kind = "settings", unite, clashes } = collectionOf(name, registry) ?? {};
    // A seat or challenge that both sides have is the same one, even if one copy is out of date.
    if (kind === "seats" || kind === "challenges") continue;
    const lost = unite ? (clashes?.(own, value) ?? 0) : Number(!isSameJson(own, value));
    counts[kind] = (counts[kind] ?? 0) + lost;
  }
  return listCounts(counts);
}

/** How many of their games in progress would replace a different one of ours. */
function gamesLeftOut(ours: PlayerData, theirs: PlayerData): number {
  return [...theirs.games].filter(([saveKey, { room }]) => {
    const own = ours.games.get(saveKey)?.room;
    const played = isUnderWay(room) && room.table?.sequence !== 0;
    return played && own && isUnderWay(own) && !includesProgressOf(own, room);
  }).length;
}

function* settingsToAdd(
  ours: PlayerData,
  theirs: PlayerData,
  registry: Registry,
): Generator<[string, unknown]> {
  for (const [name, value] of theirs.settings) {
    if (!ours.settings.has(name)) {
      yield [name, value];
      continue;
    }
    const own = ours.settings.get(name);
    const united = collectionOf(name, registry)?.unite?.(own, value) ?? own;
    if (!isSameJson(united, own)) yield [name, united];
  }
}

/** A game in progress replaces a finished game or an untouched board. */
function shouldReplace(own: RoomRecord | undefined, theirs: RoomRecord): boolean {
  return !own || (!isUnderWay(own) && isUnderWay(theirs) && !includesProgressOf(own, theirs));
}

function includesProgressOf(own: RoomRecord, theirs: RoomRecord): boolean {
  return own.id === theirs.id && own.revision >= theirs.revision;
}

function contentOf({ slot, save, lines }: SetAsideGame): string {
  return JSON.stringify([slot, save, lines]);
}
